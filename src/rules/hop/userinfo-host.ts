import { mayContain } from '../../knowledge/fuse-filter';
import { FOREIGN, latinReading, plainPunctuation } from '../../knowledge/lookalikes';
import { TWO_LEVEL_SUFFIX } from '../../knowledge/suffixes';
import type { Tables } from '../../knowledge/tables';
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

/** A user name such as `jane.do` can end in a real suffix by chance, so two labels alone need a familiar ending. */
const FAMILIAR =
  /^www\.|\.(?:com|net|org|gov|edu|io|example|info|app|me|co|tv|us|eu|de|fr|jp|uk|ru|br|au|ca|nl|it|es|ch|cn|pl|se|no|dk|fi|be|at|cz|pt|mx|kr|nz|za|tr|xn--[\w-]+)$/;
/** A domain that more words follow, as in `paypal.com-login`. */
const LEADING = new RegExp(`^(?:www\\.)?([a-z\\d-]+\\.(?:${TWO_LEVEL_SUFFIX}|com|net|org))[.-]`);

/** The sites that a reader could take a user name or a password for. */
function* hostsPosingIn(userinfo: string, { popular }: Tables): Generator<string> {
  const written = plainPunctuation(decodeFully(userinfo)).toLowerCase();
  const text = latinReading(written);
  // A name wholly in another script imitates no Latin one, but is a host all the same.
  const foreign = text.includes(FOREIGN) && !/[a-z]/.test(written) ? parseHost(written) : null;
  if (foreign?.kind === 'domain' && looksLikeSite(foreign)) yield siteOf(foreign);
  for (const { 0: word, index } of text.matchAll(/[a-z\d.-]+/g)) {
    const host = word.includes('.') ? parseHost(word) : null;
    if (!host) continue;
    if (host.kind === 'ip') {
      if (word === host.address) yield word;
      continue;
    }
    // With a subdomain, or a path or words around it, the text reads as a host rather than a person's name.
    const hasMore = index > 0 || word.length < text.length || host.subdomain !== '';
    const leading = LEADING.exec(word)?.[1];
    if (looksLikeSite(host) && (hasMore || FAMILIAR.test(host.hostname) || mayContain(popular, siteOf(host))))
      yield siteOf(host);
    else if (leading) yield leading;
  }
}

/** Calendar and code servers take an email address as the user name, with its `@` escaped. */
const EMAIL_LOGIN = /^[a-z]+:\/\/([\w.+-]+)%40([a-z\d.-]+)(?::[^@/]*)?@[^@/]*(?:\/|$)/i;

/** `https://paypal.com@evil.example/`: what looks like the host is only a user name. */
export function userinfoHost(hop: HopEvidence): Found<'userinfo-host', Imitation> {
  if (!hasOwnUserinfo(hop)) return null;
  const { written, url } = hop.address;
  const posesIn = (userinfo: string): string | undefined => {
    for (const site of hostsPosingIn(userinfo, hop.knowledge.tables)) if (site !== hop.site?.id) return site;
    return undefined;
  };
  const [, mailbox, provider] = EMAIL_LOGIN.exec(written) ?? [];
  // Banks and shops don't offer mailboxes, so an email address at such a brand isn't accepted as a login.
  const sector = provider && hop.knowledge.siteAt(URL.parse(`https://${provider}`))?.brand?.sector;
  const isLogin = mailbox !== undefined && (!sector || ['cloud', 'telecoms', 'personal'].includes(sector));
  const imitates = posesIn(isLogin ? mailbox : url.username);
  if (imitates) return { id: 'userinfo-host', level: 'danger', part: 'username', imitates };
  // The name is kept out of the sentence, since it may after all be a password.
  return posesIn(url.password)
    ? { id: 'userinfo-host', level: 'danger', part: 'password', variant: 'password', imitates: '' }
    : null;
}
