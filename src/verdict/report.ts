import type { Link } from '../url/link';
import type { Level } from '../rules/finding';
import { maskSecrets } from '../unwrap/secrets';
import { siteOf } from '../url/host';
import { splitUrl, type Part, type Span } from '../url/parts';
import type { Finding, Verdict } from './verdict';

/** A verdict as plain data, with every secret masked. The `inspect` command prints it. */
export interface Report {
  readonly href: string;
  readonly url: string | null;
  readonly hops: readonly string[];
  readonly site: string | null;
  readonly level: Level;
  readonly findings: readonly ReportedFinding[];
  readonly parts: readonly Part[];
  readonly query: readonly (readonly [name: string, value: string])[];
}

export interface ReportedFinding {
  readonly id: Finding['id'];
  readonly level: Level;
  readonly hop: number;
  readonly site: string | null;
  readonly span: Span;
}

/** The text of the link that a finding is about. One about a later hop is about everything after the wrapper's host. */
export function spanOf({ part, hop, carriedIn }: Finding, parts: readonly Part[]): Span {
  const end = parts.at(-1)?.end ?? 0;
  const host = parts.find(({ kind }) => kind === 'host');
  if (hop > 0) {
    const inner =
      parts.find(({ kind }) => kind === 'query') ??
      parts.find(({ kind, start, end }) => kind === 'path' && end - start > 1);
    return inner ? { start: inner.start, end } : { start: host?.start ?? 0, end };
  }
  const about = parts.find(({ kind }) => kind === (carriedIn ?? part));
  return { start: about?.start ?? 0, end: about?.end ?? end };
}

export function report({ href }: Link, { address, hops, site, level, findings }: Verdict): Report {
  const parts = splitUrl(href, address.context);
  const url = address.url && maskSecrets(address.url.href);
  return {
    href: maskSecrets(href, address.context),
    url,
    hops: hops.slice(1).map((hop) => maskSecrets(hop.address.url.href)),
    site: site && siteOf(site.host),
    level,
    findings: findings.map((finding) => ({
      ...finding,
      trust: undefined,
      site: finding.site?.id ?? null,
      span: spanOf(finding, parts),
    })),
    parts,
    query: [...(URL.parse(url ?? '')?.searchParams ?? [])],
  };
}
