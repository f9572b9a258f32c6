// The one place where records are made safe to hand on. Every field of a finished record passes through here.
import { isLinkRole, type Mail, type Unread } from '../input/found';
import { isWarning } from '../rules/finding';
import { dropSecrets } from '../unwrap/secrets';
import { emailsIn } from '../url/email';
import type { ParseContext } from '../url/parts';
import type { Translate } from '../verdict/sentences';
import { isOnlyEmail, patternFor, REDACTED, withoutPersonal } from './personal';
import {
  authorsOf,
  mailAddressOf,
  recordOfUnread,
  toRecord,
  type ExportRecord,
  type Judged,
} from './records';

/** `masked` leaves out secrets and recipients. `brief` also gives only the site of whatever doesn't warn. */
export type Detail = 'exact' | 'masked' | 'brief';

/** These hold our own words, a hash or the site's name. */
const HOLDS_NO_SECRET = new Set(['level', 'status', 'kind', 'id', 'site', 'sha256']);

function withTexts<Value>(value: Value, change: (text: string, key: string) => string, key = ''): Value {
  if (typeof value === 'string')
    return (value && !HOLDS_NO_SECRET.has(key) ? change(value, key) : value) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => withTexts(item, change, key)) as Value;
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, withTexts(item, change, name)]),
  ) as Value;
}

const mailOf = (item: Judged | Unread): Mail | undefined => ('unread' in item ? item : item.place)?.mail;
const warns = (item: Judged | Unread): boolean => 'verdict' in item && isWarning(item.verdict.level);

type Recipients = ReadonlyMap<Mail | undefined, ReadonlySet<string>>;

/** Each mail's recipients. The author of a link that warns may be named as one in a quoted mail, and is none. */
export function recipientsIn(items: readonly (Judged | Unread)[]): Recipients {
  const mails = new Set(items.map(mailOf));
  const recipients = new Map(Array.from(mails, (mail) => [mail, new Set(mail?.recipients)]));
  for (const item of items.filter(warns))
    for (const author of ('link' in item && authorsOf(item)) || [])
      recipients.get(mailOf(item))?.delete(author);
  return recipients;
}

/** Makes any text of one item safe to hand on. */
type Mask = (text: string, context: ParseContext, isSender?: boolean) => string;

/**
 * Gives each item's mask. An analyst needs a mail's senders, and the address that a false link writes to. Any other
 * address is usually the recipient's, whether or not the headers name them.
 */
export function masksFor(recipients: Recipients): (item: Judged | Unread) => Mask {
  const patterns = new Map<Mail | undefined, RegExp | undefined>();
  return (item) => {
    const mail = mailOf(item);
    if (!patterns.has(mail)) patterns.set(mail, patternFor(recipients.get(mail) ?? []));
    const isKept = 'verdict' in item && (warns(item) || !isLinkRole(item.link.role));
    const own = (isKept && mailAddressOf(item.verdict)) || '';
    return (text, context, isSender = false) =>
      withoutPersonal(dropSecrets(text, context), context, {
        recipients: patterns.get(mail),
        keeps: (email) => isSender || own.endsWith(email),
        hidesRandom: !warns(item),
      });
  };
}

function masked(record: ExportRecord, item: Judged | Unread, mask: Mask): ExportRecord {
  const context = 'verdict' in item ? item.verdict.address.context : null;
  // A line that is only an email address is judged as a URL, in which its first half is a user name.
  if (context === 'address-bar' && isOnlyEmail(record.href)) {
    const name = record.href.trim().split('@', 1).join();
    const findings = record.findings.filter(({ message }) => warns(item) || !message.includes(name));
    return masked({ ...record, findings, href: REDACTED, url: REDACTED }, item, mask);
  }
  return withTexts(record, (text, key) =>
    mask(text, text === record.href && key !== 'url' ? context : null, key === 'from'),
  );
}

const siteIn = (text: string | null | undefined): string => emailsIn(text ?? '').at(-1)?.[2] ?? '';

function briefly(record: ExportRecord, { link }: Judged): ExportRecord {
  const site = record.site ?? (link.href.startsWith('mailto:') ? siteIn(link.href) : null);
  return {
    ...record,
    site,
    href: '',
    url: null,
    text: '',
    alt: '',
    target: '',
    hops: [],
    findings: [],
    sha256: undefined,
  };
}

/** A subject may hold a code for signing in. */
const CODE = /\b(?:\d{4,}|\d{3}[ -]\d{3})\b/g;

export function recordsOf(
  items: readonly (Judged | Unread)[],
  translate: Translate,
  detail: Detail,
): ExportRecord[] {
  const placeOf = (item: Judged | Unread): unknown =>
    mailOf(item) ?? ('link' in item ? (item.place?.file ?? item.link.page) : item.file);
  const warned = new Set(items.filter(warns).map(placeOf));
  const maskOf = masksFor(recipientsIn(items));
  return items.map((item) => {
    let record = 'unread' in item ? recordOfUnread(item, translate) : toRecord(item, translate);
    if (detail === 'exact') return record;
    const { status, subject, from, page } = record;
    // The senders and files of what warns are part of the warning.
    const isHonest =
      'link' in item &&
      (status === 'none' || status === 'note') &&
      (isLinkRole(item.link.role) || !warned.has(placeOf(item)));
    if (detail === 'brief' && isHonest) record = briefly(record, item);
    if (warned.has(placeOf(item))) return masked(record, item, maskOf(item));
    const heading =
      detail === 'brief'
        ? { subject: undefined, from: siteIn(from), page: URL.parse(page)?.host ?? '' }
        : { subject: subject?.replace(CODE, '***') };
    return masked({ ...record, ...heading }, item, maskOf(item));
  });
}
