import { authorKey, type FoundLink, type Origin, type Place, type Unread } from '../input/found';
import { nameOfPlace, sentenceOn, sentenceOnOrigin } from '../input/sentences';
import type { Level } from '../rules/finding';
import { siteOf } from '../url/host';
import { percentDecode } from '../url/percent';
import { lineFor, type Translate } from '../verdict/sentences';
import { statusOf, type Finding, type Status, type Verdict } from '../verdict/verdict';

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

/** Who wrote a link, if its mail quotes others. */
export function authorsOf({ link: { href, inMail }, place }: Judged): readonly string[] | undefined {
  const [authors, sender = ''] = [place?.mail?.authors, inMail?.sender];
  return authors?.get(authorKey(sender, href)) ?? authors?.get(authorKey(sender));
}

function exportedOrigin({ file, mail, sha256 }: Origin): ExportedOrigin {
  return { file, mail: mail?.number, subject: mail?.subject, from: mail?.from, date: mail?.date, sha256 };
}

export function recordOfUnread(part: Unread, translate: Translate): ExportRecord {
  return {
    level: 'note',
    status: 'unchecked',
    ...{ site: null, href: '', url: null, text: '', hops: [], trusted: [], page: '', target: '', alt: '' },
    findings: [{ id: 'not-read', level: 'note', message: sentenceOn(part, translate) }],
    kind: 'unread',
    ...exportedOrigin(part),
  };
}

/** Nothing in it is masked yet. */
export function toRecord({ link, verdict, place }: Judged, translate: Translate): ExportRecord {
  const { level, site, address, hops, findings, silenced } = verdict;
  const worded = (finding: Finding): ExportedFinding => ({
    id: finding.id,
    level: finding.level,
    message: lineFor(finding, translate, link.role === 'page'),
  });
  return {
    level,
    status: statusOf(verdict),
    site: site && siteOf(site.host),
    href: link.href,
    url: address.url && address.url.href,
    text: link.text ?? '',
    hops: hops.slice(1).map((hop) => hop.address.url.href),
    findings: findings.map(worded),
    trusted: silenced.map(worded),
    page: link.page ?? '',
    kind: link.role ?? (link.element && link.element !== 'a' ? link.element : 'link'),
    target: link.target ?? '',
    alt: link.alt ?? '',
    ...(place && { ...exportedOrigin(place), place: nameOfPlace(place, translate) }),
    ...(link.role === 'sender' && {
      authentication: sentenceOnOrigin(link.inMail?.authentication ?? null, translate),
    }),
  };
}
