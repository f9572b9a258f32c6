import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import type { DomainHost } from '../../src/url/host';
import { isHeldOut, pseudoRandom, shuffled, type Data } from './data';
import { WEIGHTS, type Example, type Kind } from './example-kinds';
import { serviceHosts } from './listed-sites';
import { brandNames, graftedNames, movedNames } from './synthetic-examples';

/** The rest of the established sites add little but time. */
const ESTABLISHED_SHARE = 0.3;
/** Older reports show campaigns that have ended. */
const OLD = { before: '2024-12', weight: 0.15 };
/** These months hold bulk imports, which are mostly older too. */
const BULK = { months: ['2025-06', '2025-12'], weight: 0.4 };
/** A hacked WordPress, and a student's copy of a well-known page, were reported under a name that is honest. */
const NOT_FOR_ITS_NAME = /\/wp-(?:admin|content|includes)|[^/]\/[^/]*clone|\.github\.io\/./i;

function weightOfMonth(month: string): number {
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

/** What the score is fitted to: one host for each reported site, and for each honest one that is neither held out nor reported. */
export function examplesOf(
  data: Data,
  services: Tables['services'],
  established: ReadonlySet<string>,
): Example[] {
  const reports = onePerSite(data.reports, services);
  const honest = new Map<string, Example>();
  const addHonest = <Row extends { host: DomainHost }>(
    rows: readonly Row[],
    kindOf: (id: string, row: Row) => Kind | null,
  ): void => {
    for (const [id, row] of onePerSite(rows, services)) {
      const kind = isHeldOut(id) || reports.has(id) ? null : kindOf(id, row);
      if (kind) honest.set(id, { host: row.host, kind, weight: WEIGHTS[kind] });
    }
  };
  addHonest(data.visited, (id) =>
    !established.has(id)
      ? 'little-known'
      : pseudoRandom('sample', id) < ESTABLISHED_SHARE
        ? 'established'
        : null,
  );
  addHonest(
    serviceHosts().map((host) => ({ host })),
    () => 'services',
  );
  addHonest(data.smallSites, (_, { kind }) => kind);

  // A report on an established site is of a hacked page too.
  const reported = [...reports].filter(
    ([id, { url }]) => !established.has(id) && !NOT_FOR_ITS_NAME.test(url),
  );
  const real = { honest, reportedSites: reported.map(([id]) => id), services };
  return shuffled(
    [
      ...reported.map(([, { host, month }]): Example => ({
        host,
        kind: 'reported',
        weight: weightOfMonth(month),
      })),
      ...honest.values(),
      ...movedNames(real),
      ...graftedNames(data, real),
      ...brandNames(real),
    ],
    (_, at) => at,
  );
}
