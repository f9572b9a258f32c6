import type { Site } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { HOP_RULES, type RuleFinding } from '../rules';
import type { Hop, HopEvidence, Page } from '../rules/evidence';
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
  readonly findings: readonly Finding[];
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
  const afterOrigin = url.protocol.length + 2 + url.hostname.length;
  if (
    written.startsWith(url.hostname, url.protocol.length + 2) &&
    '/?#'.includes(written.charAt(afterOrigin))
  )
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
  const here: Hop = { address, site, wrapper: unwrapped?.wrapper ?? null };
  const carried = unwrapped
    ? []
    : carriedBy(address.url).map((inner) => ({ ...inner, site: judgeHost(inner.address.url)?.site ?? null }));
  const evidence: HopEvidence = {
    address,
    site,
    wrapper: here.wrapper,
    page,
    carried,
    tables,
    respeltHost: site && respeltHost(address, depth === 0 ? journey.base : undefined),
  };

  const hop = before.length;
  const findings: Finding[] = [];
  const add = (finding: RuleFinding | null): boolean =>
    finding !== null && findings.push({ ...finding, hop, site }) > 0;
  if (host?.finding && !unwrapped && !(isWarning(host.finding.level) && isOnPage(site, journey)))
    add(host.finding);
  const { href } = address.url;
  const run = (groups: (typeof HOP_RULES)[keyof typeof HOP_RULES]): void => {
    for (const group of groups) for (const rule of group) if (add(rule(evidence))) break;
  };
  if (!hasPlainFront(evidence)) run(HOP_RULES.front);
  run(HOP_RULES.path);
  if (href.includes('?') || href.includes('#')) run(HOP_RULES.query);

  const hops = [...before, here];
  if (!unwrapped || add(tooDeep(depth))) {
    return [
      {
        hops,
        last: here,
        findings:
          carried.length > 0 ? [...findings, ...carriedWarnings(evidence, journey, hop, depth)] : findings,
      },
    ];
  }
  return unwrapped.targets
    .flatMap((target) => follow(target, journey, hops, depth + 1))
    .map((route) => ({ ...route, findings: [...findings, ...route.findings] }));
}
