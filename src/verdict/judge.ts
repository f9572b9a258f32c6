import { buildDirectory } from '../knowledge/directory';
import { isListed } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { LINK_RULES } from '../rules';
import type { Link, LinkEvidence } from '../rules/evidence';
import type { Page } from '../unwrap/hop';
import { isWarning, severity } from '../rules/finding';
import { invalidPunycode } from '../rules/host/invalid-punycode';
import { invalid } from '../rules/limit/invalid';
import { tooLong } from '../rules/limit/too-long';
import { unwrap } from '../unwrap/unwrap';
import { readAddress, type Address } from '../url/address';
import { fitHref } from '../url/limits';
import { partText, splitUrl } from '../url/parts';
import { statementsIn } from '../link-text/claims';
import { compare } from '../link-text/compare';
import { follow, type Route } from './follow';
import { createHostJudge, type JudgeHost } from './hosts';
import { withoutTables } from './unchecked';
import type { Finding, Verdict } from './verdict';

/** A person's own sites, as registrable domains. */
export interface OwnSites {
  readonly protectedSites?: readonly string[];
  readonly trustedSites?: readonly string[];
}

export type Judge = (link: Link) => Verdict;

/** A person reads the first few, and a link can carry thousands of URLs. */
const MOST_FINDINGS = 24;

function readPage(address: string | undefined, judgeHost: JudgeHost): Page | null {
  const url = address === undefined ? null : URL.parse(address);
  if (!url) return null;
  const host = judgeHost(url);
  const { wrapper, targets: [target] = [] } = (host && unwrap(url, host.wrappers)) ?? {};
  const proxy = wrapper?.proxies && target ? { wrapper, site: judgeHost(target.url)?.site ?? null } : null;
  return { url, site: host?.site ?? null, proxy };
}

/** Links arrive by the page, so remembering one page is enough. */
function lastPage(judgeHost: JudgeHost): (address: string | undefined) => Page | null {
  let last: { address: string | undefined; page: Page | null } = { address: undefined, page: null };
  return (address) => {
    if (address !== last.address) last = { address, page: readPage(address, judgeHost) };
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
  const hostname =
    partText(address.written, splitUrl(address.written, address.setting), 'host')?.toLowerCase() ?? '';
  return [invalidPunycode({ host: { hostname } }), invalid(address)].flatMap((finding) =>
    finding ? { ...finding, hop: 0, site: null } : [],
  );
}

/** The one way from a link to its verdict: unwrap, judge every hop, then compare the last hop with the text. */
export function createJudge(tables: Tables | null, { protectedSites, trustedSites }: OwnSites = {}): Judge {
  if (!tables) return withoutTables;
  const judgeHost = createHostJudge(buildDirectory(tables, protectedSites), tables);
  const trusted = new Set(trustedSites);
  const pageAt = lastPage(judgeHost);
  const baseAt = lastPage(judgeHost);

  function conclude(link: Link, address: Address, route: Route | null, found: Finding[]): Verdict {
    const site = route?.last.site ?? null;
    const limit = tooLong(link);
    if (limit) found.push({ ...limit, hop: 0, site });
    const findings =
      trusted.size > 0
        ? found.filter(
            (finding) => !isWarning(finding.level) || !finding.site || !isListed(finding.site, trusted),
          )
        : found;
    if (findings.length > 1)
      findings.sort((one, other) => severity(other.level) - severity(one.level)).splice(MOST_FINDINGS);
    return { level: findings[0]?.level ?? 'none', findings, address, hops: route?.hops ?? [], site };
  }

  return (link) => {
    const isPage = link.role === 'page';
    const page = pageAt(isPage ? link.href : link.page);
    const base = link.base === undefined || link.base === link.page ? page : baseAt(link.base);
    const address = readFitting(link.href, base?.url);
    if (!address.url) return conclude(link, address, null, unparsable(address));

    const statements = link.text ? statementsIn(link.text, judgeHost, tables) : [];
    let worst: Verdict | undefined;
    for (const route of follow(address, { judgeHost, tables, page, isPage, base: link.base })) {
      const { hops, last, findings } = route;
      // Every rule for the whole link is about its text, its role, its base or its wrappers.
      if (statements.length > 0 || link.role || base !== page || hops.length > 1) {
        const evidence: LinkEvidence = {
          link,
          page,
          base,
          hops,
          last,
          ...compare(statements, hops, last, page),
        };
        for (const rule of LINK_RULES) {
          const finding = rule(evidence);
          if (finding) findings.push({ ...finding, hop: hops.length - 1, site: last.site });
        }
      }
      const verdict = conclude(link, address, route, findings);
      if (!worst || severity(verdict.level) > severity(worst.level)) worst = verdict;
    }
    return worst ?? conclude(link, address, null, []);
  };
}
