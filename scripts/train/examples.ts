import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import type { DomainHost } from '../../src/url/host';
import { pseudoRandom, type Data, type Report } from './data';
import { WEIGHTS, type Example, type Kind } from './example-kinds';
import { serviceHosts } from './listed-sites';
import { useOf } from './splits';
import { brandNames, graftedNames, movedNames, standIns, type RealExamples } from './synthetic-examples';

/** The share of established sites to train on. Using more takes longer and gains little. */
const ESTABLISHED_SHARE = 0.4;
/** Older reports show campaigns that have ended. */
const OLD = { before: '2024-12', weight: 0.15 };
/** These months hold bulk imports, which are mostly older too. */
const BULK = { months: ['2025-06', '2025-12'], weight: 0.4 };
/**
 * The weight of a TweetFeed report. On the validation split, this gives most of the gain of a full weight on later
 * tweets, and does no harm on the other sources.
 */
const TWEETED = 0.3;
/** Reports of hacked WordPress sites and of students' copies of well-known pages. Their host names are honest. */
const NOT_FOR_ITS_NAME = /\/wp-(?:admin|content|includes)|[^/]\/[^/]*clone|\.github\.io\/./i;

function weightOfReport({ month, source }: Report): number {
  if (source === 'tweetfeed') return TWEETED;
  return month < OLD.before ? OLD.weight : BULK.months.includes(month) ? BULK.weight : WEIGHTS.reported;
}

/** One host for each site, drawn at random. */
export function onePerSite<Row extends { host: DomainHost }>(
  rows: readonly Row[],
  services: Tables['services'],
): Map<string, Row> {
  const bySite = new Map<string, Row>();
  for (const row of rows) {
    const { id } = tenancyOf(row.host, services);
    const other = bySite.get(id);
    if (!other || pseudoRandom('host', row.host.hostname) < pseudoRandom('host', other.host.hostname))
      bySite.set(id, row);
  }
  return bySite;
}

/** One host for each honest site that has this use. */
function honestSites(
  data: Data,
  use: 'fit' | 'threshold',
  services: Tables['services'],
  established: ReadonlySet<string>,
  reported: ReadonlyMap<string, Report>,
): Map<string, Example> {
  const honest = new Map<string, Example>();
  const add = <Row extends { host: DomainHost }>(
    rows: readonly Row[],
    kindOf: (id: string, row: Row) => Kind | null,
  ): void => {
    for (const [id, row] of onePerSite(rows, services)) {
      // A false alarm counts even on a site that was reported, so those stay in for the threshold.
      const kind = useOf(id) !== use || (use === 'fit' && reported.has(id)) ? null : kindOf(id, row);
      if (kind) honest.set(id, { host: row.host, kind, weight: WEIGHTS[kind] });
    }
  };
  add(data.visited, (id) =>
    !established.has(id)
      ? 'little-known'
      : use === 'fit' && pseudoRandom('sample', id) < ESTABLISHED_SHARE
        ? 'established'
        : null,
  );
  add(
    serviceHosts().map((host) => ({ host })),
    () => 'services',
  );
  add(data.smallSites, (_, { kind }) => kind);
  return honest;
}

/** What the score is fitted to, and the honest names that its threshold is set on. No site is in both. */
export function examplesOf(
  data: Data,
  { services, brands }: Pick<Tables, 'services' | 'brands'>,
  established: ReadonlySet<string>,
): Record<'fit' | 'threshold', Example[]> {
  const reports = onePerSite(data.reports, services);
  // A report on an established site is also taken to be of a hacked page, so it is left out.
  const reported = [...reports].filter(
    ([id, { url }]) => !established.has(id) && !NOT_FOR_ITS_NAME.test(url),
  );
  const realFor = (use: 'fit' | 'threshold'): RealExamples => ({
    honest: honestSites(data, use, services, established, reports),
    reportedSites: reported.map(([id]) => id),
    services,
  });
  const [fit, threshold] = [realFor('fit'), realFor('threshold')];
  return {
    fit: [
      ...reported.map(([, report]): Example => ({
        host: report.host,
        kind: 'reported',
        weight: weightOfReport(report),
      })),
      ...fit.honest.values(),
      ...movedNames(fit),
      ...graftedNames(data, fit),
      ...brandNames(fit, brands),
    ],
    threshold: [...threshold.honest.values(), ...standIns(threshold)],
  };
}
