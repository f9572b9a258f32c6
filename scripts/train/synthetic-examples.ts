// Examples put together from parts of real ones, for the kinds of name that the data has too few of.
import { itemsOf, type Brand } from '../../src/knowledge/brands';
import { LURES } from '../../src/knowledge/lures';
import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import { tokensOf } from '../../src/name/tokens';
import { firstLabel, readHost, type DomainHost } from '../../src/url/host';
import { draw, tally, type Data } from './data';
import { exampleAt, type Example, type Kind } from './example-kinds';
import { useOf } from './splits';
import { englishWords } from './words';

const suffixOf = (id: string): string => id.slice(id.indexOf('.') + 1);

/** What the synthetic examples are made from. */
export interface RealExamples {
  /** By site. */
  readonly honest: ReadonlyMap<string, Example>;
  readonly reportedSites: readonly string[];
  readonly services: Tables['services'];
}

function sitesOf({ honest }: RealExamples, wanted: Kind): string[] {
  return [...honest].flatMap(([id, { kind }]) => (kind === wanted ? id : []));
}

function isHosting(suffix: string, { services }: RealExamples): boolean {
  return tenancyOf(readHost(`name.${suffix}`) as DomainHost, services).kind === 'open';
}

function registeredSites(real: RealExamples): string[] {
  return sitesOf(real, 'little-known').filter((id) => !isHosting(suffixOf(id), real));
}

function times(count: number, make: (at: number) => Example[]): Example[] {
  return Array.from({ length: Math.max(0, count) }, (_, at) => make(at)).flat();
}

/** For each suffix, how many more reported sites it has than honest ones. */
function excessOfReports({ honest, reportedSites }: RealExamples): [suffix: string, excess: number][] {
  const honestSites = tally([...honest.keys()].map(suffixOf));
  return Array.from(tally(reportedSites.map(suffixOf)), ([suffix, reports]) => [
    suffix,
    reports - (honestSites.get(suffix) ?? 0),
  ]);
}

/** Lists of honest names, each of which is drawn from as often as the others. */
type Pools = readonly (readonly string[])[];

function namePools(real: RealExamples): Record<'registered' | 'hosted', Pools> {
  const registered = [[...real.honest.keys()].map(firstLabel), sitesOf(real, 'blogs').map(firstLabel)];
  // People name what they host as they name their subdomains: `shop-staging`, `auth`, `intranet2`.
  const subdomains = [...real.honest.values()].flatMap(
    ({ host }) => /^[a-z\d-]{4,}/.exec(host.subdomain) ?? [],
  );
  return { registered, hosted: [...registered, subdomains, sitesOf(real, 'projects').map(firstLabel)] };
}

function movedTo(suffix: string, count: number, pools: Pools): Example[] {
  return times(count, (at) => {
    const key = `${at} ${suffix}`;
    const name = draw('name', key, draw('pool', key, pools) ?? []);
    return name ? exampleAt(`${name}.${suffix}`, 'moved') : [];
  });
}

/** How many honest names to add under a suffix for each reported site in excess of its honest ones. */
const MOVED_PER_REPORT = { hosting: 2, registry: 1 };

/**
 * Sites on free hosting are nearly all reported in the data, but nearly all honest in reality. Honest names are copied
 * onto those services, so that the score can't rely on the service alone. Under a registry's suffix, an odd name really
 * is evidence of abuse, so only plain pairs of words are added there.
 */
export function movedNames(real: RealExamples): Example[] {
  const { hosted } = namePools(real);
  const words = [...englishWords(35)];
  const pairs = words.map((word) => word + (draw('pair', word, words) ?? ''));
  return excessOfReports(real).flatMap(([suffix, excess]) =>
    isHosting(suffix, real)
      ? movedTo(suffix, MOVED_PER_REPORT.hosting * excess, hosted)
      : movedTo(suffix, MOVED_PER_REPORT.registry * excess, [pairs]),
  );
}

/** Enough names to tell one false alarm in a hundred from two, for each suffix with enough reports to have a weight. */
const STAND_INS = { count: 3000, fewestReports: 30 };

/** Honest names under the suffixes and services that have too few of their own to show their false alarms. */
export function standIns(real: RealExamples): Example[] {
  const { hosted, registered } = namePools(real);
  return excessOfReports(real).flatMap(([suffix, excess]) =>
    excess < STAND_INS.fewestReports
      ? []
      : movedTo(suffix, STAND_INS.count, isHosting(suffix, real) ? hosted : registered),
  );
}

/** A subdomain that fewer sites have is mostly some customer's name. */
const FEWEST_SHARING = 6;
/** A subdomain is grafted this many times the square root of the number of sites that have it. */
const GRAFTS = 8;

/**
 * A small firm has `login.` and `outlook.` in front of its name as a large one does, but too few people visit those for
 * the data to show them. So the subdomains that many sites have are grafted onto little-known ones.
 */
export function graftedNames({ visited }: Data, real: RealExamples): Example[] {
  const sites = registeredSites(real);
  const subdomains = visited.flatMap(({ host: { subdomain, domain } }) =>
    domain && useOf(domain) === 'fit' && subdomain !== '' && subdomain !== 'www' ? subdomain : [],
  );
  return [...tally(subdomains)].flatMap(([subdomain, sharing]) =>
    times(sharing < FEWEST_SHARING ? 0 : GRAFTS * Math.sqrt(sharing), (at) =>
      exampleAt(`${subdomain}.${draw('graft', `${at} ${subdomain}`, sites)}`, 'grafted'),
    ),
  );
}

/** On code hosts a name is an account's, and a trademarked one is handed to its owner. */
const CODE_HOSTING = /^(?:github|gitlab|readthedocs|sourceforge|bitbucket)\./;
/** With this many more reported sites than honest ones, a suffix is not one under which a brand has a site. */
const MANY_REPORTS = 300;
/** How many examples of each form are made for each name. */
const IMITATIONS = 3;

/** What developers, fans and writers put beside a brand's name. Their sites are too small for the lists of visits. */
const TOPICS = itemsOf(
  'demo docs sdk api bot example examples starter template tutorial guide wiki fans blog stats tools plugin ' +
    'integration widget client dashboard playground sandbox test ui react analyzer scraper downloader tips club meetup',
);

/** What imitators put beside a brand's name, other than a lure. */
const ADDITIONS = itemsOf(
  'my www web app get go us eu uk de jp fr online official download desktop portal home start help',
);

const disguised = (text: string): string => text.replace(/[ol]/, (letter) => (letter === 'o' ? '0' : '1'));

/**
 * A few brands get most of the reports. So that every brand is protected, this generates the simplest kinds of
 * imitation for each, along with honest uses of its name.
 */
export function brandNames(real: RealExamples, brands: readonly Brand[]): Example[] {
  const sites = registeredSites(real);
  const hostings = real.reportedSites.map(suffixOf).filter((suffix) => isHosting(suffix, real));
  const suffixes = [...new Set(sites.map(suffixOf))];
  const lures = Object.values(LURES).map((words) => words.trim().split(/\s+/));
  const tokens = brands.flatMap(tokensOf);
  const words = englishWords(60);
  const abused = excessOfReports(real).flatMap(([suffix, excess]) =>
    excess >= MANY_REPORTS && /^[a-z]+$/.test(suffix) ? suffix : [],
  );
  const pools = {
    site: sites,
    suffix: sites.map(suffixOf),
    hosting: [...new Set(hostings)]
      .filter((suffix) => !CODE_HOSTING.test(suffix))
      .concat(hostings.filter((suffix, at) => at % 100 === 0 && !CODE_HOSTING.test(suffix))),
    anyHosting: hostings,
    novel: suffixes.filter((suffix) => /^[a-z]{4,}$/.test(suffix)),
    ending: ['co.jp', 'ne.jp', 'co.uk', 'gov.uk', 'com.au', 'com.br', 'gouv.fr'],
    country: suffixes.filter((suffix) => /^(?:com?\.)?[a-z]{2}$/.test(suffix) && !abused.includes(suffix)),
    abused,
    topic: TOPICS,
    addition: ADDITIONS,
    // The suffixes other than `.com`, each as often as it is reported.
    cheap: real.reportedSites.map(suffixOf).filter((suffix) => /^[a-z]+$/.test(suffix) && suffix !== 'com'),
    everyday: [...englishWords(20)],
    developersHosting: sitesOf(real, 'projects').map(suffixOf),
    // English is the language of most phishing everywhere.
    lure: [...lures.flat(), ...(lures[0] ?? []), ...(lures[0] ?? [])],
  };
  return tokens.flatMap(({ text, ambiguous }) =>
    times(IMITATIONS, (at) => {
      const some = (pool: keyof typeof pools, nth = 0): string =>
        draw(pool, `${nth} ${at} ${text}`, pools[pool]) ?? '';
      const withLure = [
        `${text}-${some('lure')}.${some('suffix')}`,
        `${some('lure', 1)}-${text}.${some('suffix', 1)}`,
        `${text}-${some('lure', 2)}.${some('anyHosting')}`,
        `${disguised(text)}-${some('lure', 5)}.${some('cheap')}`,
        `${firstLabel(some('site', 2))}.${some('ending')}.${some('site', 3)}`,
      ];
      const bare = [
        `${text}${some('lure', 3)}.${some('suffix', 2)}`,
        `${some('lure', 4)}.${text}.${some('site')}`,
        `${text}.${some('site', 1)}`,
        `${text}.${some('hosting')}`,
        `${text}.${some('novel')}`,
        `${text}.${some('abused')}`,
        `${some('addition')}-${text}.${some('suffix', 4)}`,
        `${text}-${some('addition', 1)}.${some('suffix', 5)}`,
      ];
      const inFront = [
        `${text}.${firstLabel(some('site', 4))}.${some('cheap', 1)}`,
        `${text}.${firstLabel(some('site', 5))}.${some('cheap', 2)}`,
      ];
      const honest = [
        // A brand's sites for small countries have too few visits to be listed.
        `${text}.${some('country')}`,
        `${text}.${some('country', 1)}`,
        `${text}-${some('topic')}.${some('developersHosting')}`,
        `${text}-${some('everyday')}-${some('topic', 1)}.${some('developersHosting', 1)}`,
        `${text}-${some('topic', 2)}-${some('topic', 3)}.${some('suffix', 3)}`,
      ];
      return [
        ...[
          ...withLure,
          ...(ambiguous ? [] : bare),
          ...(ambiguous && words.has(text) ? [] : inFront),
        ].flatMap((hostname) => exampleAt(hostname, 'imitation')),
        ...honest.flatMap((hostname) => exampleAt(hostname, 'about-a-brand')),
      ];
    }),
  );
}
