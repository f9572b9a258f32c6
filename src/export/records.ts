import type { FoundLink, Origin, Place, Unread } from '../input/found';
import { nameOfPlace, sentenceOn, sentenceOnOrigin } from '../input/sentences';
import { isWarning, type Level } from '../rules/finding';
import { dropSecrets } from '../unwrap/secrets';
import { siteOf } from '../url/host';
import type { ParseContext } from '../url/parts';
import { percentDecode } from '../url/percent';
import { lineFor, type Translate } from '../verdict/sentences';
import { statusOf, type Finding, type Status, type Verdict } from '../verdict/verdict';
import { isOnlyEmail, REDACTED, redactEmails } from './emails';

export interface Judged {
  readonly link: FoundLink['link'];
  readonly verdict: Verdict;
  /** Only for what the inspector has read. */
  readonly place?: Place;
}

interface ExportedFinding {
  readonly id: string;
  readonly level: Level;
  readonly message: string;
}

/** Where a record comes from. The subject, the sender and the date are its mail's. */
type ExportedOrigin = Partial<
  Readonly<
    Record<'file' | 'subject' | 'from' | 'date' | 'place' | 'sha256' | 'authentication', string | undefined>
  >
> & { readonly mail?: number | undefined };

/** What every export says of one link, or of a part that was not read. */
export interface ExportRecord
  extends ExportedOrigin, Readonly<Record<'href' | 'text' | 'alt' | 'kind' | 'target' | 'page', string>> {
  readonly level: Level;
  /** The level, or the reason why it means little: the link is trusted, invalid or not checked. */
  readonly status: Status;
  readonly site: string | null;
  readonly url: string | null;
  readonly hops: readonly string[];
  readonly findings: readonly ExportedFinding[];
  /** The warnings that trust has silenced. */
  readonly trusted: readonly ExportedFinding[];
}

/** The address that a `mailto:` link writes to, in lower case. Null for any other link. */
export function mailAddressOf({ address: { url } }: Verdict): string | null {
  return url?.protocol === 'mailto:' ? percentDecode(url.pathname).toLowerCase() : null;
}

/**
 * Chooses the email addresses to leave unredacted. An analyst needs a mail's sender, and the address in a `mailto:`
 * link that is in a mail or has a warning. Any other address in a link or a subject is usually the recipient's, whether
 * or not the headers name them.
 */
function keptAddresses({ link, verdict, place }: Judged): (email: string) => boolean {
  const writtenTo = mailAddressOf(verdict);
  const { inMail } = link;
  if (!inMail) return (email) => isWarning(verdict.level) && email === writtenTo;
  return (email) =>
    !place?.mail?.recipients.has(email) && (writtenTo !== null || email === inMail.sender.toLowerCase());
}

function exportedOrigin({ file, mail, sha256 }: Origin, keepEmails: boolean): ExportedOrigin {
  const safe = (text: string | undefined, keeps?: (email: string) => boolean): string | undefined =>
    text && (keepEmails ? dropSecrets(text) : redactEmails(dropSecrets(text), null, keeps));
  return {
    file: safe(file),
    mail: mail?.number,
    subject: safe(mail?.subject),
    from: safe(mail?.from, (email) => !mail?.recipients.has(email)),
    date: safe(mail?.date),
    sha256,
  };
}

export function recordOfUnread(part: Unread, translate: Translate, keepEmails: boolean): ExportRecord {
  const sentence = sentenceOn(part, translate);
  const message = keepEmails ? sentence : redactEmails(sentence);
  return {
    level: 'note',
    status: 'unchecked',
    ...{ site: null, href: '', url: null, text: '', hops: [], trusted: [], page: '', target: '', alt: '' },
    findings: [{ id: 'not-read', level: 'note', message }],
    kind: 'unread',
    ...exportedOrigin(part, keepEmails),
  };
}

export function toRecord(judged: Judged, translate: Translate, keepEmails: boolean): ExportRecord {
  const { link, verdict, place } = judged;
  const { level, site, address, hops, findings, silenced } = verdict;
  // A line that is only an email address is judged as a URL, in which its first half is a user name.
  const isMailbox = !keepEmails && address.context === 'address-bar' && isOnlyEmail(link.href);
  const keeps = keptAddresses(judged);
  const safe = (text: string, context: ParseContext = null): string => {
    const withoutSecrets = dropSecrets(text, context);
    return keepEmails ? withoutSecrets : redactEmails(withoutSecrets, context, keeps);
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
    ...(place && { ...exportedOrigin(place, keepEmails), place: safe(nameOfPlace(place, translate)) }),
    ...(link.role === 'sender' && {
      authentication: sentenceOnOrigin(link.inMail?.authentication ?? null, translate),
    }),
  };
}
