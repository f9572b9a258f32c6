// What the score of a page is made of. Each feature runs from 0 to 1, and a higher one is never more honest, so that
// every weight can be read as a reason. A change here needs `npm run train`.
import type { Identity, Named, PlacedPage } from '../claims/identity';
import { fold, isArticleTitle } from '../claims/phrases';
import { sameOwner } from '../knowledge/brands';
import { mayContain } from '../knowledge/fuse-filter';
import { HOSTING_BRANDS } from '../knowledge/page-words';
import { isAtHome } from '../knowledge/self-hosted';
import { isStranger, type Knowledge, type Site } from '../knowledge/site';
import { isCommonWord } from '../knowledge/words';
import { firstLabel } from '../url/host';
import type { PageContent } from '../url/link';

export type Features = Readonly<Record<string, number | boolean>>;

/**
 * A page is `hosted` where anyone can put one, or `buried` deep in a site's folders as an intruder's is. Otherwise it is
 * the site's `own`, as are a home server's page and a site builder's sign-in for members.
 */
export type Place = 'hosted' | 'buried' | 'own';

export interface ReadPage extends PlacedPage, Identity {
  /** The score of its host's name, if that is scored. */
  readonly nameScore: number | undefined;
  /** It asks for a password in open storage, or in the form of a site builder, which signs nobody in. */
  readonly hasFalseForm: boolean;
  readonly place: Place;
}

/** Lower scores of a name say no more. A name that has no score counts as a usual one on free hosting. */
const LOWEST_NAME_SCORE = -8;
const USUAL_NAME_SCORE = -5;
const POST_PATH =
  /\/(?:blogs?|posts?|news|articles?|notes?|wiki|docs|tags?|category|topics?|reviews?|20\d\d)[/-]|(?:-[a-z\d]+){3}/;

/** From 1 for none, down to 0 for plenty. */
const lackOf = (count: number, plenty: number): number =>
  Math.max(0, 1 - Math.log1p(count) / Math.log1p(plenty));

const siteNamed = (host: string, { siteAt }: Knowledge): Site | null => siteAt(URL.parse(`https://${host}/`));

/** Whether the title or the logo is the name or the address of a well-known site, which needn't be a protected brand. */
function namesAnotherSite({ facts, ownWords, site }: ReadPage, knowledge: Knowledge): boolean {
  const { tables } = knowledge;
  const names = ownWords.flatMap(({ source, words }) =>
    /title|logo/.test(source) && words.length <= 3 ? words.join('') : [],
  );
  const sites =
    facts.title.match(/(?<![\w.-])(?:[a-z\d-]+\.)+[a-z]{2,}/gi)?.map((host) => siteNamed(host, knowledge)) ??
    [];
  return (
    names.some(
      (name) => name.length > 3 && !isCommonWord(name, tables) && mayContain(tables.popular, `${name}.com`),
    ) ||
    sites.some(
      (other) => other && other.id !== site.id && /owned|established|institution/.test(other.standing),
    )
  );
}

export function titleFeatures(page: ReadPage, knowledge: Knowledge): Features {
  const { facts, named, ownWords, namesItself, nameScore = USUAL_NAME_SCORE } = page;
  const claims = named.filter(({ isClaim }) => isClaim);
  const isClaim = claims.length > 0;
  const wordsIn = (wanted: Named['source']): string[] => [
    ...new Set(ownWords.flatMap(({ source, words }) => (source === wanted ? words : []))),
  ];
  const names = [...wordsIn('title'), ...wordsIn('logo'), ...wordsIn('copyright')];
  // Nobody can register under an intranet's suffix, and under dynamic DNS every name scores high.
  const { host, service } = page.site;
  const highest = host.kind === 'domain' && host.listedSuffix && !service.namesOnly ? 0 : USUAL_NAME_SCORE;
  const path = page.url.pathname.toLowerCase();
  const isPost = POST_PATH.test(path) || claims.some(({ ownWords: [word] }) => word && path.includes(word));
  const isRepeated = new Set(names).size < names.length;
  // An intruder can put a page at any path, so a post's path counts only where no secret is asked for.
  const isAbout = isArticleTitle(fold(facts.title)) || (isPost && !page.asksForSecret);
  const isOwnerless = isClaim && !namesItself && !isRepeated && wordsIn('copyright').length === 0;
  return {
    name: Math.max(0, 1 - Math.min(nameScore, highest) / LOWEST_NAME_SCORE),
    claimAndNoOwner: isOwnerless,
    claimAndNoArticle: isOwnerless && !isAbout,
    claimAndNothingElse:
      isOwnerless && !isAbout && names.length === 0 && claims.some(({ ownWords }) => ownWords.length === 0),
    claimTwice: claims.some((one) =>
      named.some(({ source, brand }) => source !== one.source && sameOwner(brand, one.brand)),
    ),
    brandInTitle: named.some(({ source }) => source === 'title'),
    anotherSite: !namesItself && namesAnotherSite(page, knowledge),
    nameless: !namesItself,
    noNameTwice: !isRepeated,
    plainTitle: lackOf(wordsIn('title').length, 8),
    noArticle: !isAbout,
    falseForm: page.hasFalseForm,
  };
}

export function contentFeatures(page: ReadPage, content: PageContent, knowledge: Knowledge): Features {
  const { facts, site, named } = page;
  const { links } = content;
  const sites = links.flatMap((host) => (host && siteNamed(host, knowledge)) || []);
  const own = sites.filter(({ id }) => id === site.id).length;
  // A hosting service links to itself from its users' pages.
  const others = sites.filter(
    ({ id, brand }) => !`.${site.id}`.endsWith(`.${id}`) && !HOSTING_BRANDS.has(brand?.name ?? ''),
  );
  const known = others.flatMap((other) => (isStranger(other) || other.forwarder ? [] : other.id));
  const countOf = (id: string): number => known.filter((other) => other === id).length;
  const [favourite = ''] = [...new Set(known)].sort((one, other) => countOf(other) - countOf(one));
  const toFavourite = others.filter(({ id }) => id === favourite);
  // Any small site links to its author's profiles.
  const isProfile = toFavourite.some(({ brand, service }) => brand?.sector === 'social' || service.userPages);
  const outnumbersOwn = (count: number): boolean => count > Math.max(1, own);
  const said = fold(`${facts.title} ${facts.logo} ${facts.copyright} ${page.url.pathname}`).replaceAll(
    ' ',
    '',
  );
  /** One link of one says less than twenty of twenty. */
  const shareOf = (count: number): number => count / (links.length + 1.5);
  return {
    fewOwnLinks: lackOf(own, 20),
    noOwnLinks: own === 0,
    claimAndFewOwnLinks: named.some(({ isClaim }) => isClaim) && lackOf(own, 20),
    deadLinks: shareOf(links.length - sites.length),
    linksToOneSite: !isProfile && shareOf(countOf(favourite)),
    linksToBrand:
      page.asksForSecret && !isProfile && outnumbersOwn(toFavourite.filter(({ brand }) => brand).length),
    linksToOriginal:
      outnumbersOwn(countOf(favourite)) &&
      firstLabel(favourite).length > 2 &&
      said.includes(firstLabel(favourite)),
    linksToStrangers: shareOf(others.length - known.length),
    borrowedPlace: page.place !== 'own',
    noHeading: facts.heading === '',
    unlisted: content.isUnlisted,
    shownPassword: content.showsPassword,
  };
}

/** The words of a page, and what each counts for. Among many, each counts for less. A firm's own webmail may say what it is. */
export function wordsOf({ facts: { title, heading, content }, site, url }: PlacedPage): {
  words: string[];
  share: number;
} {
  const words = [...new Set(fold(`${title} ${heading} ${content?.opening ?? ''}`).match(/[a-z]{3,}/g))];
  return {
    words: words.filter((word) => !isAtHome(word, site, url)),
    share: 4 / Math.sqrt(words.length + 10),
  };
}
