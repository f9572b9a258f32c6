import { latinReading } from '../../knowledge/confusables';
import { looksLikeSite, parseHost, siteOf } from '../../url/host';
import { decodeFully } from '../../url/percent';
import type { HopEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** Relative links take over the userinfo of the page, which the person has already seen. */
export function hasOwnUserinfo({ address: { url, written }, page }: HopEvidence): boolean {
  if (!url.username && !url.password) return false;
  const inherited =
    page?.url.host === url.host && page.url.username === url.username && page.url.password === url.password;
  return !inherited || written.includes('@');
}

/** First names and surnames are often suffixes too (`jane.do`), so a bare pair needs a familiar ending. */
const FAMILIAR =
  /^www\.|\.(?:com|net|org|gov|edu|io|example|de|fr|jp|uk|ru|br|au|ca|nl|it|es|ch|cn|info|app)$/;

function hostPosingIn(userinfo: string): string | null {
  const text = latinReading(decodeFully(userinfo).normalize('NFKC').toLowerCase().replaceAll('。', '.'));
  for (const { 0: word, index } of text.matchAll(/[a-z\d.-]+/g)) {
    const host = word.includes('.') ? parseHost(word) : null;
    if (!host) continue;
    if (host.kind === 'ip') {
      if (word === host.address) return word;
      continue;
    }
    const dressed = index > 0 || word.length < text.length || host.subdomain !== '';
    if (looksLikeSite(host) && (dressed || FAMILIAR.test(host.hostname))) return siteOf(host);
    const leading = /^(?:www\.)?([a-z\d-]+\.com)[.-]/.exec(word)?.[1];
    if (leading) return leading;
  }
  return null;
}

/** `https://paypal.com@evil.example/`: what looks like the host is only a user name. */
export function userinfoHost(hop: HopEvidence): Found<'userinfo-host', Imitation> {
  if (!hasOwnUserinfo(hop)) return null;
  const { username, password } = hop.address.url;
  const imitates = hostPosingIn(username);
  if (imitates !== null && imitates !== hop.site?.id)
    return { id: 'userinfo-host', level: 'danger', part: 'username', imitates };
  // The name is kept out of the sentence, since it may after all be a password.
  const posesInPassword = imitates === null && hostPosingIn(password) !== null;
  return posesInPassword
    ? { id: 'userinfo-host', level: 'danger', part: 'password', variant: 'password', imitates: '' }
    : null;
}
