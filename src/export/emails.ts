import { layersOf, replaceSpans } from '../unwrap/layers';
import { decodeBase64 } from '../url/base64';
import { splitUrl, type Setting, type Span } from '../url/parts';

export const REDACTED = '[email]';

const EMAIL = /[\w.+'\u0080-\uffff-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,6}/gi;
/** What stands in front of userinfo, which looks like an address but holds the link's real host. */
const BEFORE_USERINFO = /(?:[/\\]{2}|https?:)[^/\\?#&|\s]*$/i;
const CONTEXT = 300;

function emailsIn(text: string): Span[] {
  return [...(text.includes('@') ? text.matchAll(EMAIL) : [])]
    .filter(({ index }) => !BEFORE_USERINFO.test(text.slice(Math.max(0, index - CONTEXT), index)))
    .map(({ 0: email, index }) => ({ start: index, end: index + email.length }));
}

/** Phishing kits pass the victim's address in base64, and Sophos or Bing wrap whole URLs in it. */
function encodedEmailsIn(text: string): Span[] {
  return [...text.matchAll(/[\w+-]{10,}={0,2}/g)]
    .filter(([run]) =>
      layersOf(decodeBase64(run.replace(/^a1(?=aHR0c)/, '')) ?? '').some(
        (layer) => emailsIn(layer.text).length > 0,
      ),
    )
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }));
}

/** Takes the email addresses out of a URL or a text: plain, escaped at any depth, or in base64. */
export function redactEmails(text: string, setting: Setting = null): string {
  const hostStart = splitUrl(text, setting).find(({ kind }) => kind === 'host')?.start ?? -1;
  const layers = layersOf(text);
  // Only with every layer off is it plain where an address starts and ends.
  const { text: plain, origin } = layers.at(-1) ?? { text, origin: Number };
  const spans = [...emailsIn(plain), ...encodedEmailsIn(plain)].map(({ start, end }) => ({
    start: origin(start),
    end: origin(end),
  }));
  // An address that is the user name loses its name and keeps the link's host.
  const userName = /[\w.+-]{1,64}(?:@|%40)[a-z\d.-]{3,200}(?=(?::[^@]*)?@$)/i.exec(
    text.slice(0, Math.min(Math.max(0, hostStart), 2 * CONTEXT)),
  );
  const own = userName ? [{ start: userName.index, end: userName.index + userName[0].length }] : [];
  return replaceSpans(text, [...own, ...spans.filter(({ start }) => start > hostStart)], () => REDACTED);
}
