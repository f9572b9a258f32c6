import type { Knowledge } from '../knowledge/site';
import { asMailSite, isRelay, recipientsOf } from '../claims/mail';
import { sitesBehind } from '../claims/relayed';
import { HOP_RULES, type RuleFinding } from '../rules';
import type { HopEvidence } from '../rules/evidence';
import type { Link } from '../url/link';
import { isWarning } from '../rules/finding';
import { tooDeep } from '../rules/limit/too-deep';
import { MOST_URLS, tooMany } from '../rules/limit/too-many';
import { carriedBy, type Carried } from '../unwrap/carried';
import { isOwnSite, type Hop, type Page } from '../unwrap/hop';
import { unwrap } from '../unwrap/unwrap';
import type { ValidAddress } from '../url/address';
import { partText, splitUrl } from '../url/parts';
import type { HostVerdict, JudgeHost } from './hosts';
import type { FindLookalike } from './page-lookalikes';
import { withTrustEntry } from './trust';
import type { Finding } from './verdict';

/** One way through a link's wrappers, with what was found on it. */
export interface Route {
  readonly hops: readonly Hop[];
  readonly last: Hop;
  readonly findings: Finding[];
}

/** What stays the same while one link is followed. */
export interface LinkContext {
  readonly link: Link;
  readonly page: Page | null;
  readonly judgeHost: JudgeHost;
  readonly findLookalike: FindLookalike | undefined;
  readonly knowledge: Knowledge;
  /** How many URLs have been judged so far. */
  count: number;
}

/** The host as the link or its base writes it, or null if that is how the browser spells it too. */
function respeltHost({ written, context, url }: ValidAddress, base: string | undefined): string | null {
  if (written === url.href) return null;
  const isPath = /^(?:\/[^/\\\s]|[#?])/.test(written);
  if (isPath && base === undefined) return null;
  // Most links have the host just as the browser does, and are spared the splitting.
  const { protocol, hostname } = url;
  const afterOrigin = protocol.length + 2 + hostname.length;
  if (written.startsWith(hostname, protocol.length + 2) && '/?#'.includes(written.charAt(afterOrigin)))
    return null;
  const own = isPath ? undefined : partText(written, splitUrl(written, context), 'host');
  const host =
    own ??
    (base === undefined || base.includes(`//${url.host}/`)
      ? undefined
      : partText(base, splitUrl(base), 'host'));
  return host === undefined || host === url.hostname ? null : host;
}

/** The page's own address is judged once, for itself, and not again for each link within its site. */
function isOnPage({ site }: Hop, { link, page }: LinkContext): boolean {
  return link.role !== 'page' && isOwnSite(site, page);
}

/**
 * A host gets one finding. Imitating the page's own site outranks any other finding about the host, except a danger.
 */
function hostFinding({ site, finding }: HostVerdict, { findLookalike }: LinkContext): RuleFinding | null {
  return finding?.level === 'danger' ? finding : (findLookalike?.(site) ?? finding);
}

function findingsOn(evidence: HopEvidence, hop: number): Finding[] {
  const findings: Finding[] = [];
  for (const group of HOP_RULES) {
    for (const rule of group) {
      const finding = rule(evidence);
      if (!finding) continue;
      // Keep the spread last: putting it first takes several times as long.
      findings.push({ hop, site: evidence.site, ...finding });
      break;
    }
  }
  return findings;
}

/**
 * The warnings about the domains that a `mailto:` link writes to. `scam-like-name` is left out, since the score alone
 * is too weak a sign for a mail domain.
 */
function recipientWarnings(url: URL, context: LinkContext, hop: number): Finding[] {
  const { knowledge } = context;
  return recipientsOf(url).flatMap((domain) => {
    const own = knowledge.siteAt(domain);
    // A forwarding service stands for the first sender.
    const [behind] = own ? sitesBehind(context.link, asMailSite(own, knowledge), knowledge) : [];
    if (!behind || behind.brand || isRelay(behind, knowledge)) return [];
    const host = context.judgeHost(URL.parse(`https://${behind.host.hostname}/`) ?? domain);
    const [finding, site] = host ? [hostFinding(host, context), host.site] : [null, null];
    const warns =
      finding &&
      isWarning(finding.level) &&
      finding.id !== 'scam-like-name' &&
      !isOwnSite(site, context.page);
    return warns ? { ...finding, hop, site, isRecipient: true } : [];
  });
}

/** The warnings about the URLs that a hop carries. */
function carriedWarnings(here: Hop, context: LinkContext, hop: number, depth: number): Finding[] {
  // A page that has loaded forwards nowhere, and a page of search results repeats its query in every link.
  if (context.link.role === 'page') return [];
  const repeated = isOnPage(here, context) ? context.page?.carried : undefined;
  const warnings: Finding[] = [];
  for (const { address, part } of here.carried) {
    if (repeated?.has(address.url.href)) continue;
    const limit = tooDeep(depth) ?? tooMany(context.count);
    if (limit) return [...warnings, { ...limit, hop, site: here.site }];
    for (const { findings, hops } of follow(address, context, [], depth + 1))
      for (const finding of findings)
        if (isWarning(finding.level))
          warnings.push({ ...withTrustEntry(finding, hops), hop, carriedIn: part });
  }
  return warnings;
}

/** The URLs that an address carries, up to `MOST_URLS`. Those that the page's own address also carries come last. */
function carriedWithSites(url: URL, { page, knowledge }: LinkContext): Hop['carried'] {
  const isRepeated = ({ address }: Carried): number => Number(page?.carried.has(address.url.href) ?? false);
  return carriedBy(url)
    .sort((one, other) => isRepeated(one) - isRepeated(other))
    .slice(0, MOST_URLS)
    .map((inner) => ({ site: knowledge.siteAt(inner.address.url), ...inner }));
}

/** Unwraps an address and judges every hop. It has one route, or several if a wrapper offers several destinations. */
export function follow(
  address: ValidAddress,
  context: LinkContext,
  before: readonly Hop[] = [],
  depth = 0,
): Route[] {
  const { link, judgeHost, knowledge, page } = context;
  const { url } = address;
  context.count++;
  const host = judgeHost(url);
  const site = host?.site ?? null;
  const unwrapped = unwrap(url, host?.wrappers);
  const here: HopEvidence = {
    address,
    site,
    wrapper: unwrapped?.wrapper ?? null,
    carried: unwrapped ? [] : carriedWithSites(url, context),
    page,
    text: link.text,
    role: link.role,
    inMail: link.inMail,
    knowledge,
    respeltHost: site && respeltHost(address, depth === 0 ? link.base : undefined),
  };

  const hop = before.length;
  const findings = findingsOn(here, hop);
  const onHost = host && !unwrapped && hostFinding(host, context);
  if (onHost && !(isWarning(onHost.level) && isOnPage(here, context)))
    findings.unshift({ hop, site, ...onHost });
  if (!host && url.protocol === 'mailto:') findings.push(...recipientWarnings(url, context, hop));
  findings.push(...carriedWarnings(here, context, hop, depth));

  const hops = hop === 0 ? [here] : [...before, here];
  if (!unwrapped) return [{ hops, last: here, findings }];
  const routes: Route[] = [];
  for (const target of unwrapped.targets) {
    const limit = tooDeep(depth) ?? tooMany(context.count);
    if (limit) return [...routes, { hops, last: here, findings: [...findings, { ...limit, hop, site }] }];
    for (const route of follow(target, context, hops, depth + 1))
      routes.push({ ...route, findings: [...findings, ...route.findings] });
  }
  return routes;
}
