import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import type { DomainHost } from '../../src/url/host';
import { createJudge } from '../../src/verdict/judge';
import { groupBy, shuffled, type Data } from '../train/data';
import { onePerSite } from '../train/examples';
import { siteListsOf } from '../train/sites';
import { isIn, TEST, trainingReports, useOf, type Split } from '../train/splits';
import { createTrainer } from '../train/train';
import { linkIn } from './corpus';
import { figureOf, linkTo, percentOf, type Figure } from './figure';

const SMALL_SITE_CEILINGS = { blogs: 0.06, china: 0.09, projects: 0.4 };
/** A suffix with fewer honest test sites has no figure of its own. */
const FEWEST_UNDER_SUFFIX = 300;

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
    sitesIn(rows, tables).flatMap(([id, { host }]) => (useOf(id) === 'test' ? [[id, host.hostname]] : []));
  const figureOfSites = (name: string, sites: readonly [string, string][], most: number): Figure =>
    figureOf(
      name,
      sites.map(([, hostname]) => linkTo(hostname)),
      judge,
      { most },
    );

  const littleKnown = heldOut(data.visited).filter(([id]) => !established.has(id));
  yield figureOfSites('Visited sites that are not established', littleKnown, 0.18);
  const signIns = littleKnown.map(([, hostname]) =>
    linkIn(JSON.stringify({ ...linkTo(hostname), title: 'Sign in', asks: 'password' })),
  );
  yield figureOf('The same, titled "Sign in", at a password field', signIns, judge, { most: 1 });
  for (const [kind, most] of Object.entries(SMALL_SITE_CEILINGS))
    yield figureOfSites(
      `Small sites: ${kind}`,
      heldOut(data.smallSites.filter((site) => site.kind === kind)),
      most,
    );

  // Leave out established sites. They hardly ever get a warning, so they would make a suffix's rate look too low.
  const all = new Map([...littleKnown, ...heldOut(data.smallSites).filter(([id]) => !established.has(id))]);
  const [worst] = [...groupBy(all, ([id]) => id.slice(id.indexOf('.')))]
    .filter(([, sites]) => sites.length >= FEWEST_UNDER_SUFFIX)
    .map(([suffix, sites]) => ({
      ...figureOfSites('The worst suffix or hosting service', sites, 2),
      remark: suffix,
    }))
    .sort((one, other) => percentOf(other) - percentOf(one));
  if (worst) yield worst;
}

const SEEDS = [1, 2, 3];

/**
 * The detection rate on the sites first reported in each of a split's periods. The score is trained on earlier reports
 * only, once for each of three seeds.
 */
export function* laterReportFigures(data: Data, { pages }: Tables, split: Split): Generator<Figure> {
  const reports = trainingReports(split, data.reports);
  const { fit } = createTrainer({ ...data, reports }, pages);
  const tables = SEEDS.map((seed) => fit(seed)) as [Tables, ...Tables[]];
  const [first] = tables;
  const seen = new Set(reports.map(({ host }) => tenancyOf(host, first.services).id));
  for (const period of split.periods) {
    const links = sitesIn(
      data.reports.filter((report) => isIn(period, report)),
      first,
    ).flatMap(([id, { url }]) => (seen.has(id) ? [] : { href: url }));
    const target = period.least === undefined ? {} : { least: period.least };
    const figures = tables.map((some) => figureOf(period.name, links, createJudge(some), target));
    yield { ...figures[0]!, fits: figures.map(percentOf) };
  }
  // Report the held-out honest sites only for the test split, so that nothing is tuned on them.
  if (split === TEST)
    for (const figure of heldOutFigures(data, first))
      yield { ...figure, name: `${figure.name}, earlier score` };
}
