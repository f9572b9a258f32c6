// Who a page says it is. This only reads. src/page-score weighs what it finds.
import { sameOwner, type Brand } from '../knowledge/brands';
import { HOSTING_BRANDS } from '../knowledge/page-words';
import { isAtHome } from '../knowledge/self-hosted';
import type { Knowledge, Site } from '../knowledge/site';
import type { PageFacts } from '../url/link';
import { namingsIn, partsOf, type Naming } from './naming';
import { ownWordsIn, speaksOfShopping, speaksOfTrade } from './page-phrases';
import { callToActionIn, fold } from './phrases';

/** Where a page can say who it is, the most telling first. */
const SOURCES = ['title', 'heading', 'logo', 'copyright'] as const;
type Source = (typeof SOURCES)[number];

/** A brand that a page names, and that is not its site's. */
export interface Named extends Pick<Naming, 'brand' | 'name'> {
  readonly source: Source;
  /** It stands alone as the page's own name. In a sign-in, or after a crypto brand's name, one more word may follow. */
  readonly isClaim: boolean;
  /** The words beside it that are neither its trade's nor any page's. */
  readonly ownWords: readonly string[];
}

/** One part of a title, a heading, a logo's description or a copyright line, less brands and what any page says. */
interface OwnWords {
  readonly source: Source;
  readonly words: readonly string[];
}

export interface Identity {
  readonly named: readonly Named[];
  readonly ownWords: readonly OwnWords[];
  /** Its title, logo or copyright line has a name from its own address. */
  readonly namesItself: boolean;
}

/** A page and where it is. */
export interface PlacedPage {
  readonly facts: PageFacts;
  readonly url: URL;
  readonly site: Site;
  /** The runs of letters and digits that its author chose for its address. */
  readonly chosen: readonly string[];
  readonly asksForSecret: boolean;
}

const COPYRIGHT_WORDS =
  /copyright|\(c\)|©|\d{4}|(?:all rights|alle rechte|tous droits|todos (?:los|os)|版权所有).*/gi;
/** Shorter words are found in a host's letters by chance. */
const SHORTEST_OWN_WORD = 4;
const MOST_INITIALS = 6;

function spells(words: readonly string[], chosen: readonly string[]): boolean {
  const letters = chosen.join('');
  return (
    words.some((word) => (word.length >= SHORTEST_OWN_WORD ? letters : chosen).includes(word)) ||
    // An abbreviation, as `twcc` is for Tanglewood Cricket Club.
    (words.length > 1 &&
      words.length <= MOST_INITIALS &&
      new RegExp(`^${words.map(([initial]) => `${initial}.?`).join('')}$`).test(letters))
  );
}

export function identityOf(
  { facts, url, site, chosen, asksForSecret }: PlacedPage,
  knowledge: Knowledge,
): Identity {
  const headline = fold(`${facts.title} ${facts.heading}`);
  const isGate = asksForSecret || callToActionIn(headline) !== null;
  // A service puts its name on its customers' pages and placeholders, and a product on those of the firms that run it.
  const isOwn = ({ brand, name }: Naming): boolean =>
    (sameOwner(brand, site.domainOwner) && !asksForSecret) ||
    (HOSTING_BRANDS.has(brand.name) && !isGate) ||
    isAtHome(name, site, url);

  /** A firm that is called Mercury has that word in its own address, and a site that a person only visits often has its fans. */
  function meansBrand({ brand, name, means, ownWords }: Naming): boolean {
    if (brand.sector === 'personal' && !brand.reserved) return isGate && means !== 'seldom';
    if (means === 'surely') return true;
    const isNamesake = chosen.join('').includes(name) && !(isGate && site.standing === 'open');
    return ownWords.length === 0 && (speaksOfTrade(headline, brand) || (means === 'often' && !isNamesake));
  }

  /** Honest pages show other firms' marks: a shop has the logos of payment and delivery firms, and a map has Google's copyright line. */
  const isBorrowed = ({ sector, name }: Brand, source: Source): boolean =>
    source === 'copyright'
      ? name === 'Google'
      : source === 'logo' && /payments|parcels/.test(sector) && speaksOfShopping(headline);

  const parts = SOURCES.flatMap((source) => {
    // A copyright line goes on about other firms' trade marks.
    const texts =
      source === 'copyright'
        ? partsOf(facts.copyright.replace(COPYRIGHT_WORDS, ' ')).slice(0, 1)
        : partsOf(facts[source]);
    return texts.map((text) => {
      const namings = namingsIn(text, knowledge);
      const brands = namings.filter((naming) => !isOwn(naming) && meansBrand(naming));
      const named = brands.map(({ brand, name, ownWords, leads }) => ({
        ...{ brand, name, source, ownWords },
        isClaim:
          !isBorrowed(brand, source) &&
          (ownWords.length === 0 ||
            (leads && ownWords.length === 1 && (isGate || brand.sector === 'crypto'))),
      }));
      const words = brands[0]?.ownWords ?? ownWordsIn(fold(text));
      const isSites =
        source !== 'heading' &&
        (spells(words, chosen) || namings.some(isOwn) || words.some((word) => isAtHome(word, site, url)));
      return { source, named, words: brands[0]?.leads ? [] : words, isSites };
    });
  });
  return {
    named: parts.flatMap(({ named }) => named),
    ownWords: parts,
    namesItself: parts.some(({ isSites }) => isSites),
  };
}
