// Finds what tells who got a mail, or could let a reader into their account.
import { layersOf, replaceSpans } from '../unwrap/layers';
import { bytesAtStart } from '../url/base64';
import { emailsIn } from '../url/email';
import { readHost, siteOf } from '../url/host';
import { splitUrl, type ParseContext, type Span } from '../url/parts';
import { percentDecode } from '../url/percent';

export const REDACTED = '[email]';

export interface Privacy {
  /** Finds the mail's recipients, however their addresses are written. */
  readonly recipients?: RegExp | undefined;
  /** Spares an email address, which is given in lower case. */
  readonly keeps?: (email: string) => boolean;
  readonly hidesRandom?: boolean;
}

const spanOf = ({ 0: match, index }: RegExpExecArray): Span => ({ start: index, end: index + match.length });
const literally = (text: string): string => text.replace(/\W/g, '\\$&');

/**
 * Senders write a recipient as `jo@firm`, `jo=firm` or `u=jo&d=firm`. A name of several words, such as `jo.smith`, tells
 * who it is even alone.
 */
export function patternFor(recipients: Iterable<string>): RegExp | undefined {
  const forms = [...recipients].flatMap((address) => {
    const [, name = '', domain = ''] = /^(.+)@(.+\..+)$/.exec(address) ?? [];
    const words = name.split(/[._+-]/).filter(Boolean);
    const [front, back] = [
      words.map(literally).join('[\\W_]?'),
      literally(domain).replaceAll('\\.', '[._-]'),
    ];
    if (!front) return [];
    return [
      `${front}(?:[\\W_]{1,3}|[\\W_]?at[\\W_]?)${back}`,
      words.length > 1 ? `${front}(?![a-z])` : `${front}(?=\\W.{0,20}${back})`,
    ];
  });
  return forms.length > 0 ? new RegExp(`(?<![a-z])(?:${forms.join('|')})`, 'gi') : undefined;
}

/** Matches the text before a URL's userinfo. `user@host` there looks like an email address, but holds the real host. */
const BEFORE_USERINFO = /(?:https?:[/\\]*|(?:^|[:=\s])[/\\]{2})[^/\\?#&|\s]*$/i;
/** What follows an address that is itself the user name. */
const BEFORE_HOST = /^(?::[^/\\?#&@\s]*)?@/;
const CONTEXT = 300;

function addressesIn(text: string, { recipients, keeps }: Privacy): Span[] {
  const known = recipients ? Array.from(text.matchAll(recipients), spanOf) : [];
  const emails = emailsIn(text)
    .map(spanOf)
    .filter(
      ({ start, end }) =>
        // A recipient's address may stand in the middle of a file's name, whose ending must stay.
        !known.some(
          (span) => span.start >= start && span.end <= end && text.slice(span.start, span.end).includes('@'),
        ) &&
        !keeps?.(text.slice(start, end).toLowerCase()) &&
        (BEFORE_HOST.test(text.slice(end, end + CONTEXT)) ||
          !BEFORE_USERINFO.test(text.slice(Math.max(0, start - CONTEXT), start))),
    );
  return [...emails, ...known];
}

const latin1 = new TextDecoder('latin1');

/** Other characters may stand in front of the encoded ones, so each alignment is tried. */
function decodingsOf(run: string): string[] {
  const fromBase64 = [0, 1, 2, 3].map((skipped) => latin1.decode(bytesAtStart(run.slice(skipped))));
  const fromHex = (run.match(/(?:[2-7][\da-f]){6,300}/gi) ?? []).map((hex) =>
    percentDecode(hex.replace(/../g, '%$&')),
  );
  return [...fromBase64, ...fromHex].map((bytes) => bytes.replace(/[^ -~]/g, ' '));
}

/** Phishing kits pass the victim's address in base64 or hexadecimal, and some gateways wrap whole URLs in base64. */
function encodedAddressesIn(text: string, { recipients }: Privacy): Span[] {
  const holdsAddress = (decoded: string): boolean =>
    layersOf(decoded).some((layer) => addressesIn(layer.text, { recipients }).length > 0) ||
    encodedAddressesIn(decoded, { recipients }).length > 0;
  return [...text.matchAll(/[\w+-]{10,}={0,2}/g)]
    .filter(([run]) => decodingsOf(run).some(holdsAddress))
    .map(spanOf);
}

/** Words have a digit or a capital in their middle once at most, and no date or price has twelve digits. */
const isRandom = (run: string): boolean =>
  /\d{12}/.test(run) ||
  (run.length >= 16 && (run.match(/\d[a-z]|[a-z]\d|[a-z][A-Z](?![a-z]{3})|\d[A-Z]/g)?.length ?? 0) > 3);

/** Where a URL names its site. A report is no use without it. */
function siteSpanIn(text: string, context: ParseContext): Span | undefined {
  const host = splitUrl(text, context).find(({ kind }) => kind === 'host');
  const name = host && text.slice(host.start, host.end);
  const site =
    name &&
    name
      .split('.')
      .slice(-siteOf(readHost(name)).split('.').length)
      .join('.');
  return site ? { start: host.end - site.length, end: host.end } : undefined;
}

/** Takes the email addresses out of a URL or a text, in any escaping or encoding, and long random values if asked. */
export function withoutPersonal(text: string, context: ParseContext = null, privacy: Privacy = {}): string {
  const replace = (written: string, find: (plain: string) => Span[], mark: string): string => {
    // A value's start and end are clear only once every layer of escaping is removed.
    const { text: plain, origin } = layersOf(written).at(-1) ?? { text: written, origin: Number };
    const spans = find(plain).map(({ start, end }) => ({ start: origin(start), end: origin(end) }));
    const site = spans.length > 0 ? siteSpanIn(written, context) : undefined;
    const outsideSite = spans.filter(({ start, end }) => !site || end <= site.start || start >= site.end);
    return replaceSpans(written, outsideSite, () => mark);
  };
  const redacted = replace(
    text,
    (plain) => [...addressesIn(plain, privacy), ...encodedAddressesIn(plain, privacy)],
    REDACTED,
  );
  const randomIn = (plain: string): Span[] =>
    [...plain.matchAll(/[\w+-]{12,}/g)].filter(([run]) => isRandom(run)).map(spanOf);
  return privacy.hidesRandom ? replace(redacted, randomIn, '***') : redacted;
}

export function isOnlyEmail(text: string): boolean {
  const line = text.trim().replace(/[/.,;]$/, '');
  return line.length < CONTEXT && emailsIn(line)[0]?.[0] === line;
}
