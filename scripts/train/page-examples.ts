// The examples that the score of a page is fitted to. docs/score.md says why there are variants of each real page.
import { partsOf } from '../../src/claims/naming';
import { savedPage } from '../../src/input/saved-page';
import { isStranger, type Knowledge, type Site } from '../../src/knowledge/site';
import type { PageInputs } from '../../src/page-score/reading';
import type { Link, PageFacts, Visit } from '../../src/url/link';
import { createPageReader } from '../../src/verdict/visit';
import { draw, tally, type Data, type SavedPage } from './data';

export interface RealPage extends SavedPage {
  readonly link: Link;
  readonly site: Site;
  /** Pages that share a template or a site have the same one, so that a split never parts them. */
  readonly family: string;
}

export interface PageExample extends PageInputs {
  readonly page: RealPage;
  readonly weight: number;
  readonly asks: boolean;
  /** It is a page that was saved, or that page's title, on a site that is read. */
  readonly isReal: boolean;
}

/** Tiny sites are the hard honest cases, and there are few of them. */
const KIND_WEIGHTS = { reported: 1, ordinary: 1, small: 8 };
const VARIANT_WEIGHTS = { hacked: 0.5, unbuilt: 0.1, about: 0.2, partner: 0.1 };
/** A third of the reports are on one site builder. Beyond this many on a service, each counts for less. */
const USUAL_ON_A_SERVICE = 20;

/** The hosting service of a site, or the site itself if it has a domain of its own. */
export const serviceOf = ({ id, standing }: Site): string =>
  standing === 'open' ? id.slice(id.indexOf('.') + 1) : id;

/** Reads the saved pages, and keeps one reported page of each template. */
export function realPagesOf({ pages }: Data, { siteAt }: Knowledge): RealPage[] {
  const kept = new Map(pages.map((page, at) => [page.kind === 'reported' ? page.group : at, page]));
  const placed = [...kept.values()].map((page) => ({ ...page, site: siteAt(new URL(page.href))! }));
  const joined = new Map<string, string>();
  const familyOf = (key: string): string => (joined.has(key) ? familyOf(joined.get(key)!) : key);
  for (const { group, site } of placed)
    if (familyOf(group) !== familyOf(site.id)) joined.set(familyOf(group), familyOf(site.id));
  return placed.map((page) => ({
    ...page,
    link: savedPage(page.html, page.href),
    family: familyOf(page.group),
  }));
}

export const titled = (title: string): PageFacts => ({ title, heading: '', logo: '', copyright: '' });

/** The page whole, and as the lines that `inspect` takes in its place. */
function viewsOf({ facts, asks }: Visit): Visit[] {
  const title = titled(facts!.title);
  const atField = asks ? [{ facts: title, asks }] : [];
  return [{ facts, asks }, { facts: title }, ...atField, { facts: { ...facts!, content: undefined }, asks }];
}

/** An honest page before its scripts have built it. */
function unbuilt({ title }: PageFacts): Visit {
  const content = { opening: '', links: [], isUnlisted: false, secrets: [], showsPassword: false };
  return { facts: { ...titled(title), content } };
}

/** An honest page with a brand as its subject: in place of one word of its title, of all but the last two, and of all but its site's name. */
function aboutBrand(facts: PageFacts, key: string, names: readonly string[]): Visit[] {
  const brand = draw('brand', key, names)!;
  const [subject = '', ...rest] = partsOf(facts.title);
  const words = subject.split(' ');
  const mention = words.with(draw('word', key, [...words.keys()])!, brand).join(' ');
  const headings = [
    ...(words.length > 2 ? [mention, [brand, ...words.slice(-2)].join(' ')] : []),
    ...(rest.length > 0 ? [brand] : []),
  ];
  return headings.flatMap((heading) =>
    viewsOf({ facts: { ...facts, heading, title: [heading, ...rest].join(' | ') } }).slice(0, 2),
  );
}

/** An honest page that shows a brand's logo in place of its own. */
function withPartner({ facts, asks }: Visit, key: string, names: readonly string[]): Visit[] {
  const logo = draw('partner', key, names)!;
  return [
    { ...facts!, logo },
    { ...facts!, logo, content: undefined },
  ].map((some) => ({ facts: some, asks }));
}

export function pageExamplesOf(
  pages: readonly RealPage[],
  honestSites: readonly Site[],
  knowledge: Knowledge,
): PageExample[] {
  const read = createPageReader(knowledge);
  const names = honestSites.flatMap(
    (site) => read({ facts: titled('') }, new URL(`https://${site.id}/`), site)?.features.name ?? [],
  );
  const distinctive = knowledge.tables.brands.flatMap(({ name, tokens }) => (tokens ? name : []));
  const onService = tally(pages.flatMap(({ kind, site }) => (kind === 'reported' ? serviceOf(site) : [])));

  return pages.flatMap((page) => {
    const { kind, href, link } = page;
    const isRead = isStranger(page.site);
    // An established site's page stands in for a little-known one's. A brand's own can't, since it calls itself that brand.
    if (!isRead && (kind === 'reported' || page.site.standing !== 'established')) return [];
    const site: Site = isRead ? page.site : { ...page.site, standing: 'little-known' };
    const share =
      kind === 'reported' ? Math.min(1, Math.sqrt(USUAL_ON_A_SERVICE / onService.get(serviceOf(site))!)) : 1;
    const examplesOf = (visits: readonly Visit[], weight: number, variant?: string): PageExample[] =>
      visits.flatMap((visit, at) => {
        const inputs = read(visit, new URL(href), site);
        if (!inputs) return [];
        const name = variant ? draw(`${variant} ${at}`, href, names)! : inputs.features.name!;
        // Nearly all the tiny sites are on one free host, by the way they were collected. Half are fitted as if they weren't.
        const isMoved =
          kind === 'small' &&
          variant &&
          inputs.model === 'whole' &&
          draw(`${variant} moved`, href, [true, false]);
        const features = { ...inputs.features, name, ...(isMoved && { borrowedPlace: false }) };
        return {
          ...inputs,
          features,
          page,
          weight: weight * share * KIND_WEIGHTS[kind],
          asks: visit.asks !== undefined,
          isReal: !variant,
        };
      });
    const visit = link.visit!;
    /** An honest page that shows a brand's name also gives its own. */
    const namingThemselves = (some: PageExample[]): PageExample[] =>
      some.filter(({ features }) => !features.claimAndNoArticle);
    if (kind === 'reported')
      return [
        ...examplesOf(viewsOf(visit), 1),
        ...examplesOf(viewsOf(visit), VARIANT_WEIGHTS.hacked, 'hacked'),
      ];
    // Only the little-known ordinary sites have names that are a fair sample. The other pages are fitted under one of those.
    const hasFairName = kind === 'ordinary' && isRead;
    return [
      // A tiny site under its own name has no weight, and is there only to set the threshold.
      ...(isRead ? examplesOf(viewsOf(visit), hasFairName ? 1 : 0) : []),
      ...(hasFairName ? [] : examplesOf(viewsOf(visit), 1, 'renamed')),
      ...examplesOf([unbuilt(visit.facts!)], VARIANT_WEIGHTS.unbuilt, 'unbuilt'),
      ...namingThemselves(
        examplesOf(withPartner(visit, href, distinctive), VARIANT_WEIGHTS.partner, 'partner'),
      ),
      ...(visit.asks
        ? []
        : namingThemselves(
            examplesOf(aboutBrand(visit.facts!, href, distinctive), VARIANT_WEIGHTS.about, 'about'),
          )),
    ];
  });
}
