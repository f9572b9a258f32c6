import type { FoundLink } from '../input/found';
import type { Level } from '../rules/finding';
import { dropSecrets } from '../unwrap/secrets';
import { siteOf } from '../url/host';
import type { ParseContext } from '../url/parts';
import { lineFor, type Translate } from '../verdict/sentences';
import { statusOf, type Finding, type Status, type Verdict } from '../verdict/verdict';
import { isOnlyEmail, REDACTED, redactEmails } from './emails';

export interface Judged {
  readonly link: FoundLink['link'];
  readonly verdict: Verdict;
}

interface ExportedFinding {
  readonly id: string;
  readonly level: Level;
  readonly message: string;
}

/** What every export says of one link. */
export interface ExportRecord extends Readonly<
  Record<'href' | 'text' | 'alt' | 'kind' | 'target' | 'page', string>
> {
  readonly level: Level;
  /** The level, or why it says little: the link is trusted, invalid or not checked. */
  readonly status: Status;
  readonly site: string | null;
  readonly url: string | null;
  readonly hops: readonly string[];
  readonly findings: readonly ExportedFinding[];
  /** The warnings that trust has silenced. */
  readonly trusted: readonly ExportedFinding[];
}

export function toRecord({ link, verdict }: Judged, translate: Translate, keepEmails: boolean): ExportRecord {
  const { level, site, address, hops, findings, silenced } = verdict;
  // A line that is only an email address is judged as a URL, in which its first half is a user name.
  const isMailbox = !keepEmails && address.context === 'address-bar' && isOnlyEmail(link.href);
  const safe = (text: string, context: ParseContext = null): string => {
    const withoutSecrets = dropSecrets(text, context);
    return keepEmails ? withoutSecrets : redactEmails(withoutSecrets, context);
  };
  const worded = (finding: Finding): ExportedFinding[] => {
    if (isMailbox && finding.part === 'username' && !finding.realSite) return [];
    return [
      {
        id: finding.id,
        level: finding.level,
        message: safe(lineFor(finding, translate, link.role === 'page')),
      },
    ];
  };
  const href = isMailbox ? REDACTED : safe(link.href, address.context);
  return {
    level,
    status: statusOf(verdict),
    site: site && siteOf(site.host),
    href,
    url: isMailbox ? href : address.url && safe(address.url.href),
    text: link.text === link.href ? href : safe(link.text ?? ''),
    hops: hops.slice(1).map((hop) => safe(hop.address.url.href)),
    findings: findings.flatMap(worded),
    trusted: silenced.flatMap(worded),
    page: safe(link.page ?? ''),
    kind: link.role ?? (link.element && link.element !== 'a' ? link.element : 'link'),
    target: safe(link.target ?? ''),
    alt: safe(link.alt ?? ''),
  };
}
