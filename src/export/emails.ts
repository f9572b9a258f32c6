import { layersOf, replaceSpans } from '../unwrap/layers';
import { decodeBase64Start } from '../url/base64';
import { splitUrl, type ParseContext, type Span } from '../url/parts';
import { percentDecode } from '../url/percent';

export const REDACTED = '[email]';

/** A version, as in `react@18.2.0`, and an image's scale, as in `logo@2x.png`, are no mail domains. */
const EMAIL =
  /[\w.+'\u0080-\uffff-]{1,64}@(?!\dx\.)(?:[a-z\d\u0080-\uffff-]{1,63}\.){1,6}[a-z\u0080-\uffff][a-z\d\u0080-\uffff-]{1,62}/gi;
/** Matches the text before a URL's userinfo. `user@host` there looks like an email address, but holds the real host. */
const BEFORE_USERINFO = /(?:[/\\]{2}|https?:)[^/\\?#&|\s]*$/i;
/** What follows an address that is itself the user name. */
const BEFORE_HOST = /^(?::[^/\\?#&@\s]*)?@/;
const CONTEXT = 300;

function emailsIn(text: string): Span[] {
  return [...(text.includes('@') ? text.matchAll(EMAIL) : [])]
    .map(({ 0: email, index }) => ({ start: index, end: index + email.length }))
    .filter(
      ({ start, end }) =>
        BEFORE_HOST.test(text.slice(end, end + CONTEXT)) ||
        !BEFORE_USERINFO.test(text.slice(Math.max(0, start - CONTEXT), start)),
    );
}

export function isOnlyEmail(text: string): boolean {
  const line = text.trim();
  const [email] = line.length < CONTEXT ? emailsIn(line) : [];
  return email?.start === 0 && /^[/.,;]?$/.test(line.slice(email.end));
}

/** Phishing kits pass the victim's address in base64, and Sophos or Bing wrap whole URLs in it. */
function encodedEmailsIn(text: string): Span[] {
  return [...text.matchAll(/[\w+-]{10,}={0,2}/g)]
    .filter(([run]) =>
      layersOf(decodeBase64Start(run.replace(/^a1(?=aHR0c)/, ''))).some(
        (layer) => emailsIn(layer.text).length > 0,
      ),
    )
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }));
}

/** Other phishing kits pass the victim's address in hexadecimal. */
function hexEmailsIn(text: string): Span[] {
  return [...text.matchAll(/(?:[2-7][\da-f]){6,300}/gi)]
    .filter(([run]) => emailsIn(percentDecode(run.replace(/../g, '%$&'))).length > 0)
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }));
}

/** Takes the email addresses out of a URL or a text: plain, escaped at any depth, or in base64 or hexadecimal. `keeps` may spare some. */
export function redactEmails(
  text: string,
  context: ParseContext = null,
  keeps?: (email: string) => boolean,
): string {
  const host = splitUrl(text, context).find(({ kind }) => kind === 'host');
  const layers = layersOf(text);
  // An address's start and end are clear only once every layer of escaping is removed.
  const { text: plain, origin } = layers.at(-1) ?? { text, origin: Number };
  const written = emailsIn(plain).filter(({ start, end }) => !keeps?.(plain.slice(start, end).toLowerCase()));
  const spans = [...written, ...encodedEmailsIn(plain), ...hexEmailsIn(plain)].map(({ start, end }) => ({
    start: origin(start),
    end: origin(end),
  }));
  const outsideHost = spans.filter(({ start, end }) => !host || end <= host.start || start >= host.end);
  return replaceSpans(text, outsideHost, () => REDACTED);
}
