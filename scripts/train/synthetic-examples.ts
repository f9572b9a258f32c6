// Examples put together from parts of real ones, for the kinds of name that the data has too few of.
import { BRANDS, itemsOf } from '../../src/knowledge/brands';
import { LURES } from '../../src/knowledge/lures';
import { tenancyOf } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import { firstLabel, readHost, type DomainHost } from '../../src/url/host';
import { draw, isHeldOut, tally, type Data } from './data';
import { exampleAt, type Example, type Kind } from './example-kinds';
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

/** Each suffix gets this many honest names for each reported site that it has more than honest ones. */
const MOVED_PER_REPORT = 2;

/**
 * Free hosting and cheap suffixes are nearly all reports in the data, and nearly all honest in life. Honest names are
 * moved under them, so that the score can't get by on the suffix.
 */
export function movedNames(real: RealExamples): Example[] {
  const { honest, reportedSites } = real;
  const names = [...honest.keys()].map(firstLabel);
  // People name what they host as they name their subdomains: `shop-staging`, `auth`, `intranet2`.
  const subdomains = [...honest.values()].flatMap(({ host }) => /^[a-z\d-]{4,}/.exec(host.subdomain) ?? []);
  const hostedNames = [
    names,
    subdomains,
    sitesOf(real, 'projects').map(firstLabel),
    sitesOf(real, 'blogs').map(firstLabel),
  ];
  const honestSites = tally([...honest.keys()].map(suffixOf));

  return [...tally(reportedSites.map(suffixOf))].flatMap(([suffix, reports]) => {
    const isHosted = isHosting(suffix, real);
    return times(MOVED_PER_REPORT * (reports - (honestSites.get(suffix) ?? 0)), (at) => {
      const key = `${at} ${suffix}`;
      const name = draw('name', key, isHosted ? (draw('pool', key, hostedNames) ?? []) : names);
      return name ? exampleAt(`${name}.${suffix}`, isHosted ? 'moved-to-hosting' : 'moved-to-registry') : [];
    });
  });
}

/** A subdomain that fewer sites have is mostly some customer's name. */
const FEWEST_SHARING = 8;
/** A subdomain is grafted this many times the square root of the number of sites that have it. */
const GRAFTS = 8;

/**
 * A small firm has `login.` and `outlook.` in front of its name as a large one does, but too few people visit those for
 * the data to show them. So the subdomains that many sites have are grafted onto little-known ones.
 */
export function graftedNames({ visited }: Data, real: RealExamples): Example[] {
  const sites = registeredSites(real);
  const subdomains = visited.flatMap(({ host: { subdomain, domain } }) =>
    domain && !isHeldOut(domain) && subdomain !== '' && subdomain !== 'www' ? subdomain : [],
  );
  return [...tally(subdomains)].flatMap(([subdomain, sharing]) =>
    times(sharing < FEWEST_SHARING ? 0 : GRAFTS * Math.sqrt(sharing), (at) =>
      exampleAt(`${subdomain}.${draw('graft', `${at} ${subdomain}`, sites)}`, 'grafted'),
    ),
  );
}

/** On code hosts a name is an account's, and a trademarked one is handed to its owner. */
const CODE_HOSTING = /^(?:github|gitlab|readthedocs|sourceforge|bitbucket)\./;
/** How many examples of each form are made for each name. */
const IMITATIONS = 3;

/** What developers, fans and writers put beside a brand's name. Their sites are too small for the lists of visits. */
const TOPICS = itemsOf(
  'demo docs sdk api bot example examples starter template tutorial guide wiki fans blog stats tools plugin ' +
    'integration widget client dashboard playground sandbox test ui react analyzer scraper downloader tips club meetup',
);

/**
 * A few brands get most of the reports. The plainest kinds of imitation are made for every one, so that none goes
 * unprotected, and so are honest uses of its name.
 */
export function brandNames(real: RealExamples): Example[] {
  const sites = registeredSites(real);
  const hostings = real.reportedSites.map(suffixOf).filter((suffix) => isHosting(suffix, real));
  const suffixes = [...new Set(sites.map(suffixOf))];
  const lures = Object.values(LURES).map((words) => words.trim().split(/\s+/));
  const tokens = BRANDS.flatMap((brand) => [
    ...itemsOf(brand.tokens).map((text) => ({ text: text.replaceAll('-', ''), ambiguous: false })),
    ...itemsOf(brand.ambiguousTokens).map((text) => ({ text, ambiguous: true })),
  ]);
  const pools = {
    site: sites,
    suffix: sites.map(suffixOf),
    hosting: [...new Set(hostings)]
      .filter((suffix) => !CODE_HOSTING.test(suffix))
      .concat(hostings.filter((suffix, at) => at % 100 === 0 && !CODE_HOSTING.test(suffix))),
    anyHosting: hostings,
    novel: suffixes.filter((suffix) => /^[a-z]{4,}$/.test(suffix)),
    ending: ['co.jp', 'ne.jp', 'co.uk', 'gov.uk', 'com.au', 'com.br', 'gouv.fr'],
    topic: TOPICS,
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
        `${firstLabel(some('site', 2))}.${some('ending')}.${some('site', 3)}`,
      ];
      const bare = [
        `${text}${some('lure', 3)}.${some('suffix', 2)}`,
        `${some('lure', 4)}.${text}.${some('site')}`,
        `${text}.${some('site', 1)}`,
        `${text}.${some('hosting')}`,
        `${text}.${some('novel')}`,
      ];
      const honest = [
        `${text}-${some('topic')}.${some('developersHosting')}`,
        `${text}-${some('everyday')}-${some('topic', 1)}.${some('developersHosting', 1)}`,
        `${text}-${some('topic', 2)}-${some('topic', 3)}.${some('suffix', 3)}`,
      ];
      return [
        ...[...withLure, ...(ambiguous ? [] : bare)].flatMap((hostname) => exampleAt(hostname, 'imitation')),
        ...honest.flatMap((hostname) => exampleAt(hostname, 'about-a-brand')),
      ];
    }),
  );
}
