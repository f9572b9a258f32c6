import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import type { DomainHost } from '../../src/url/host';
import { createJudge } from '../../src/verdict/judge';
import { groupBy, isHeldOut, shuffled, type Data } from '../train/data';
import { onePerSite } from '../train/examples';
import { siteListsOf } from '../train/sites';
import { figureOf, linkTo, percentOf, type Figure } from './figure';

const SMALL_SITE_CEILINGS = { blogs: 0.05, china: 0.05, projects: 0.25 };
/** A suffix with fewer honest test sites has no figure of its own. */
const FEWEST_UNDER_SUFFIX = 300;
const WORST_SHOWN = 6;

function sitesIn<Row extends { host: DomainHost }>(
  rows: readonly Row[],
  { services }: Tables,
): [id: string, row: Row][] {
  return shuffled(onePerSite(rows, services), ([id]) => id);
}

/** The false alarms on the honest sites that are held out of training, one host for each. */
export function* heldOutFigures(data: Data, tables: Tables): Generator<Figure> {
  const judge = createJudge(tables);
  const { services } = tables;
  const { established } = siteListsOf(data, services);
  const heldOut = (rows: readonly { host: DomainHost }[]): [string, string][] =>
    sitesIn(rows, tables).flatMap(([id, { host }]) => (isHeldOut(id) ? [[id, host.hostname]] : []));
  const figureOfSites = (name: string, sites: readonly [string, string][], most: number): Figure =>
    figureOf(
      name,
      sites.map(([, hostname]) => linkTo(hostname)),
      judge,
      { most },
    );

  const littleKnown = heldOut(data.visited).filter(([id]) => !established.has(id));
  yield figureOfSites('Visited sites that are not established', littleKnown, 0.13);
  for (const [kind, most] of Object.entries(SMALL_SITE_CEILINGS))
    yield figureOfSites(
      `Small sites: ${kind}`,
      heldOut(data.smallSites.filter((site) => site.kind === kind)),
      most,
    );

  // Established sites hardly ever warn, and would flatter a suffix.
  const all = new Map([...littleKnown, ...heldOut(data.smallSites).filter(([id]) => !established.has(id))]);
  yield* [...groupBy(all, ([id]) => id.slice(id.indexOf('.')))]
    .filter(([, sites]) => sites.length >= FEWEST_UNDER_SUFFIX)
    .map(([suffix, sites]) => figureOfSites(`Worst suffixes: ${suffix}`, sites, 1.5))
    .sort((one, other) => percentOf(other) - percentOf(one))
    .slice(0, WORST_SHOWN);
}

/** December is left out, since it holds a bulk import of older reports. */
const TEST_MONTHS = { first: '2025-07', last: '2025-11' };

export function beforeTestMonths(data: Data): Data {
  return { ...data, reports: data.reports.filter(({ month }) => month < TEST_MONTHS.first) };
}

/** The catch among sites first reported in the test months. `earlier` are tables trained on `beforeTestMonths`. */
export function* laterReportFigures(data: Data, earlier: Tables): Generator<Figure> {
  const { services } = earlier;
  const seen = new Set(beforeTestMonths(data).reports.map(({ host }) => tenancyOf(host, services).id));
  const later = data.reports.filter(({ month }) => month >= TEST_MONTHS.first && month <= TEST_MONTHS.last);
  const links = sitesIn(later, earlier).flatMap(([id, { url }]) => (seen.has(id) ? [] : { href: url }));
  const all = figureOf('Sites first reported in July to November 2025', links, createJudge(earlier), {
    least: 30,
    aim: 45,
  });
  yield all;
  // Samples are listed from the start, so the second half shows whether reading them has led to overfitting.
  yield {
    name: '  its second half',
    judged: all.judged.slice(links.length / 2),
    target: {},
  };
}
