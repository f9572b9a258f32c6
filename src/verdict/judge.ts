import { itemsOf } from '../knowledge/brands';
import { buildDirectory, type Directory, type PersonalSites } from '../knowledge/directory';
import type { Knowledge } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { claimsIn, type Claim } from '../claims/addresses';
import { compare } from '../claims/compare';
import { LINK_RULES } from '../rules';
import type { LinkEvidence } from '../rules/evidence';
import type { Link } from '../url/link';
import { isWarning, severity } from '../rules/finding';
import { invalidPunycode } from '../rules/host/invalid-punycode';
import { invalid } from '../rules/limit/invalid';
import { undecoded } from '../rules/limit/not-checked';
import { tooLong } from '../rules/limit/too-long';
import { blockedSite } from '../rules/link/blocked-site';
import { carriedBy } from '../unwrap/carried';
import type { Page } from '../unwrap/hop';
import { unwrap } from '../unwrap/unwrap';
import { readAddress, type Address } from '../url/address';
import { parseHost } from '../url/host';
import { fitHref } from '../url/limits';
import { partText, splitUrl } from '../url/parts';
import { follow, type Route } from './follow';
import { createHostJudge, type JudgeHost } from './hosts';
import { lookalikesOf, type FindLookalike } from './page-lookalikes';
import { applyTrust, withTrustEntry } from './trust';
import { withoutTables } from './unchecked';
import type { Finding, Verdict } from './verdict';
import { createVisitJudge } from './visit';

export interface OwnSites extends PersonalSites {
  /** Registrable domains, or a tenant or a link on a shared host. */
  readonly trustedSites?: readonly string[];
  /** Trusted by the person's organisation. */
  readonly approvedSites?: readonly string[];
  /** Blocked by the person's organisation. No trust silences those. */
  readonly blockedSites?: readonly string[];
}

export type Judge = (link: Link) => Verdict;

/** A person reads the first few, and a link can carry thousands of URLs. */
const MOST_FINDINGS = 24;
const NONE: readonly never[] = [];

function firstFew<Item>(findings: readonly Item[]): readonly Item[] {
  return findings.length > MOST_FINDINGS ? findings.slice(0, MOST_FINDINGS) : findings;
}

type JudgedPage = Page & { readonly findLookalike: FindLookalike };

function readPage(address: string | undefined, judgeHost: JudgeHost, tables: Tables): JudgedPage | null {
  const url = address === undefined ? null : URL.parse(address);
  if (!url) return null;
  const host = judgeHost(url);
  const { wrapper, targets: [target] = [] } = (host && unwrap(url, host.wrappers)) ?? {};
  const proxy = wrapper?.proxies && target ? { wrapper, site: judgeHost(target.url)?.site ?? null } : null;
  const carried = new Set(carriedBy(url).map(({ address }) => address.url.href));
  return {
    url,
    site: host?.site ?? null,
    proxy,
    isDeceptive: isWarning(host?.finding?.level ?? 'none'),
    carried,
    findLookalike: lookalikesOf(proxy?.site ?? host?.site ?? null, tables),
  };
}

/** Links arrive in batches from one page, so caching the last page is enough. */
function lastPage(judgeHost: JudgeHost, tables: Tables): (address: string | undefined) => JudgedPage | null {
  let last: { address: string | undefined; page: JudgedPage | null } = { address: undefined, page: null };
  return (address) => {
    if (address !== last.address) last = { address, page: readPage(address, judgeHost, tables) };
    return last.page;
  };
}

/** Firefox parses no URL over 1 MiB, and escaping can make a character nine times as long. */
const ALWAYS_PARSED = 100_000;

function readFitting(href: string, base: URL | undefined): Address {
  const address = readAddress(fitHref(href), base);
  return address.url || href.length <= ALWAYS_PARSED
    ? address
    : readAddress(fitHref(href, ALWAYS_PARSED), base);
}

function unparsable(address: Address): Finding[] {
  // If a byte couldn't be decoded, the address may really be valid, so don't report it as invalid.
  if (undecoded({ href: address.written })) return [];
  const hostname =
    partText(address.written, splitUrl(address.written, address.context), 'host')?.toLowerCase() ?? '';
  return [invalidPunycode({ host: { hostname } }), invalid(address)].flatMap((finding) =>
    finding ? { ...finding, hop: 0, site: null } : [],
  );
}

function withRealSite(finding: Finding, { ownerOf }: Directory): Finding {
  const imitated =
    'imitates' in finding && finding.imitates && isWarning(finding.level)
      ? parseHost(finding.imitates)
      : null;
  const domain = imitated?.hostname ?? '';
  const owner = ownerOf(domain);
  if (!owner) return finding;
  return {
    ...finding,
    knownAs: owner.name,
    ...(itemsOf(owner.domains).includes(domain) && { realSite: domain }),
  };
}

/**
 * Makes the function that gives every verdict: unwrap the link, judge each hop, then compare the last with the text.
 */
export function createJudge(
  tables: Tables | null,
  { trustedSites, approvedSites, blockedSites, ...personalSites }: OwnSites = {},
): Judge {
  if (!tables) return withoutTables;
  const directory = buildDirectory(tables, personalSites);
  const judgeHost = createHostJudge(directory, tables);
  const knowledge: Knowledge = { directory, tables, siteAt: (url) => (url && judgeHost(url)?.site) ?? null };
  const trust = { trusted: new Set(trustedSites), approved: new Set(approvedSites) };
  const blocked = new Set(blockedSites);
  const judgeVisit = createVisitJudge(knowledge);
  const pageAt = lastPage(judgeHost, tables);
  const baseAt = lastPage(judgeHost, tables);

  const blocksOn = (hops: Verdict['hops']): Finding[] =>
    hops.flatMap((hop, at) => {
      const finding = blockedSite(hop, blocked);
      return finding ? { ...finding, hop: at, site: hop.site } : [];
    });

  function conclude(link: Link, address: Address, route: Route | null, found: Finding[]): Verdict {
    const site = route?.last.site ?? null;
    const limit = tooLong(link) ?? undecoded(link);
    if (limit) found.push({ ...limit, hop: 0, site });
    const hops = route?.hops ?? [];
    if (found.length > 1) found.sort((one, other) => severity(other.level) - severity(one.level));
    const { findings: kept, silenced } = isWarning(found[0]?.level ?? 'none')
      ? applyTrust(
          found.map((finding) => withTrustEntry(withRealSite(finding, directory), hops)),
          trust,
        )
      : { findings: found, silenced: NONE };
    const all = blocked.size > 0 ? [...blocksOn(hops), ...kept] : kept;
    const findings = link.isExample ? all.map((finding): Finding => ({ ...finding, level: 'note' })) : all;
    return {
      level: findings[0]?.level ?? 'none',
      findings: firstFew(findings),
      silenced: firstFew(silenced),
      address,
      hops,
      site,
    };
  }

  /** Runs the rules for the whole link on one of its routes. */
  function judgeRoute(
    link: Link,
    address: Address,
    route: Route,
    claims: readonly Claim[],
    page: Page | null,
    base: Page | null,
  ): Verdict {
    const { hops, last, findings } = route;
    const { falseClaim, forwardedClaim, textNamesDestination } = compare(claims, hops, last, page);
    const evidence: LinkEvidence = {
      link,
      page,
      base,
      hops,
      last,
      knowledge,
      claims,
      falseClaim,
      forwardedClaim,
      textNamesDestination,
    };
    for (const rule of LINK_RULES) {
      const finding = rule(evidence);
      if (finding) findings.push({ hop: hops.length - 1, site: last.site, ...finding });
    }
    if (link.role === 'sender') for (const finding of findings) Object.assign(finding, { isSender: true });
    if (!link.visit) return conclude(link, address, route, findings);
    const { findings: ofPage, ...ofVisit } = judgeVisit(link.visit, route);
    // What a page says tells a person more than its address does, so it comes first among findings of one level.
    return { ...conclude(link, address, route, [...ofPage, ...findings]), ...ofVisit };
  }

  return (link) => {
    const page = pageAt(link.role === 'page' ? link.href : link.page);
    const base = link.base === undefined || link.base === link.page ? page : baseAt(link.base);
    const address = readFitting(link.href, base?.url);
    if (!address.url) return conclude(link, address, null, unparsable(address));

    const claims = link.text ? claimsIn(link.text, knowledge) : [];
    let worst: Verdict | null = null;
    const context = { link, page, judgeHost, findLookalike: page?.findLookalike, knowledge, count: 0 };
    for (const route of follow(address, context)) {
      const verdict = judgeRoute(link, address, route, claims, page, base);
      if (!worst || severity(verdict.level) > severity(worst.level)) worst = verdict;
    }
    // Every address has a route.
    return worst as Verdict;
  };
}
