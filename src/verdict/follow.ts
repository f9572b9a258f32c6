import type { Site } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { HOP_RULES } from '../rules';
import type { HopEvidence } from '../rules/evidence';
import type { Hop, Page } from '../unwrap/hop';
import { isWarning } from '../rules/finding';
import { tooDeep } from '../rules/limit/too-deep';
import { carriedBy } from '../unwrap/carried';
import { unwrap, type ValidAddress } from '../unwrap/unwrap';
import { partText, splitUrl } from '../url/parts';
import type { JudgeHost } from './hosts';
import type { Finding } from './verdict';

/** One way through a link's wrappers, with what was found on it. */
export interface Route {
  readonly hops: readonly Hop[];
  readonly last: Hop;
  readonly findings: Finding[];
}

export interface Journey {
  readonly judgeHost: JudgeHost;
  readonly tables: Tables;
  readonly page: Page | null;
  /** The address is the page's own, so being on its site excuses nothing. */
  readonly isPage: boolean;
  /** The base as given, which holds the host of a relative link. */
  readonly base: string | undefined;
}

function respeltHost({ written, setting, url }: ValidAddress, base: string | undefined): string | null {
  if (written === url.href) return null;
  const { protocol, hostname } = url;
  const afterOrigin = protocol.length + 2 + hostname.length;
  if (written.startsWith(hostname, protocol.length + 2) && '/?#'.includes(written.charAt(afterOrigin)))
    return null;
  const isPath = /^(?:\/[^/\\\s]|[#?])/.test(written);
  const own = isPath ? undefined : partText(written, splitUrl(written, setting), 'host');
  const host =
    own ??
    (base === undefined || base.includes(`//${url.host}/`)
      ? undefined
      : partText(base, splitUrl(base), 'host'));
  return host === undefined || host === url.hostname ? null : host;
}

const HTTPS = 'https://';

/** Nothing follows the host. */
function isHomePage(href: string): boolean {
  return href.indexOf('/', HTTPS.length) === href.length - 1;
}

function hasPlainFront({ address, site, respeltHost }: HopEvidence): boolean {
  const { href } = address.url;
  return (
    respeltHost === null &&
    site?.host.kind === 'domain' &&
    href.startsWith(HTTPS) &&
    href.indexOf('/', HTTPS.length) === HTTPS.length + site.host.hostname.length &&
    !address.written.includes('\\')
  );
}

function isOnPage(site: Site | null, { page, isPage }: Journey): boolean {
  return !isPage && site !== null && (site.id === page?.site?.id || site.id === page?.proxy?.site?.id);
}

/** The warnings about the URLs that a hop carries. */
function carriedWarnings(
  { carried, site }: HopEvidence,
  journey: Journey,
  hop: number,
  depth: number,
): Finding[] {
  // A page of search results repeats its query in every link, and a page that has loaded forwards nowhere.
  const repeated = new Set(
    isOnPage(site, journey) && journey.page
      ? carriedBy(journey.page.url).map(({ address }) => address.url.href)
      : [],
  );
  return (journey.isPage ? [] : carried).flatMap(({ address, part }): Finding[] => {
    if (repeated.has(address.url.href)) return [];
    const limit = tooDeep(depth);
    if (limit) return [{ ...limit, hop, site }];
    return follow(address, journey, [], depth + 1)
      .flatMap(({ findings }) => findings.filter(({ level }) => isWarning(level)))
      .map((finding) => ({ ...finding, hop, carriedIn: part }));
  });
}

type HopRules = (typeof HOP_RULES)[keyof typeof HOP_RULES];

function addFindings(findings: Finding[], groups: HopRules, evidence: HopEvidence, hop: number): void {
  for (const group of groups) {
    for (const rule of group) {
      const finding = rule(evidence);
      if (!finding) continue;
      findings.push({ ...finding, hop, site: evidence.site });
      break;
    }
  }
}

function findingsOn(evidence: HopEvidence, hop: number): Finding[] {
  const { href } = evidence.address.url;
  const findings: Finding[] = [];
  if (!hasPlainFront(evidence)) addFindings(findings, HOP_RULES.front, evidence, hop);
  if (isHomePage(href)) return findings;
  addFindings(findings, HOP_RULES.path, evidence, hop);
  if (href.includes('?') || href.includes('#')) addFindings(findings, HOP_RULES.query, evidence, hop);
  return findings;
}

/** Unwraps an address and judges every hop. It has several routes if a wrapper offers several destinations. */
export function follow(
  address: ValidAddress,
  journey: Journey,
  before: readonly Hop[] = [],
  depth = 0,
): Route[] {
  const { judgeHost, tables, page } = journey;
  const host = judgeHost(address.url);
  const site = host?.site ?? null;
  const unwrapped = host && unwrap(address.url, host.wrappers);
  const carried = unwrapped || isHomePage(address.url.href) ? [] : carriedBy(address.url);
  const here: HopEvidence = {
    address,
    site,
    wrapper: unwrapped?.wrapper ?? null,
    page,
    carried: carried.map((inner) => ({ ...inner, site: judgeHost(inner.address.url)?.site ?? null })),
    tables,
    respeltHost: site && respeltHost(address, depth === 0 ? journey.base : undefined),
  };

  const hop = before.length;
  const findings = findingsOn(here, hop);
  if (host?.finding && !unwrapped && !(isWarning(host.finding.level) && isOnPage(site, journey)))
    findings.unshift({ ...host.finding, hop, site });
  if (carried.length > 0)
    for (const finding of carriedWarnings(here, journey, hop, depth)) findings.push(finding);
  const limit = unwrapped && tooDeep(depth);
  if (limit) findings.push({ ...limit, hop, site });

  const hops = hop === 0 ? [here] : [...before, here];
  if (!unwrapped || limit) return [{ hops, last: here, findings }];
  return unwrapped.targets
    .flatMap((target) => follow(target, journey, hops, depth + 1))
    .map((route) => ({ ...route, findings: [...findings, ...route.findings] }));
}
