import type { Link } from '../url/link';
import type { Level } from '../rules/finding';
import { maskSecrets } from '../unwrap/secrets';
import { siteOf } from '../url/host';
import { splitUrl, type Part, type Span } from '../url/parts';
import { spanOf } from './span';
import type { Finding, Verdict } from './verdict';

/** A verdict as plain data, with every secret masked. The `inspect` command prints it. */
export interface PrintableVerdict {
  readonly href: string;
  readonly url: string | null;
  readonly hops: readonly string[];
  readonly site: string | null;
  readonly level: Level;
  readonly findings: readonly PrintableFinding[];
  readonly parts: readonly Part[];
  readonly query: readonly (readonly [name: string, value: string])[];
}

export interface PrintableFinding {
  readonly id: Finding['id'];
  readonly level: Level;
  readonly hop: number;
  readonly site: string | null;
  readonly span: Span;
}

export function printable(
  { href }: Link,
  { address, hops, site, level, findings }: Verdict,
): PrintableVerdict {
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
