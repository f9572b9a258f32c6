import { sameOwner } from '../knowledge/brands';
import { CLOSED_SHORTENERS } from '../knowledge/hiders';
import { ARCHIVES } from '../knowledge/hosting';
import { isStranger, type Site } from '../knowledge/site';
import { hiderOf, type Hop, type Page } from '../unwrap/hop';
import { carriedBy } from '../unwrap/carried';
import { withoutFragment } from '../url/address';
import { readHost, siteOf, toUnicode } from '../url/host';
import { decodeFully } from '../url/percent';
import type { Claim, Statement } from './claims';

function isSameSite(named: Site, real: Site): boolean {
  if (named.id === real.id) return true;
  // Anyone can make a link on `t.co`, so its owner's name doesn't vouch for one.
  if (real.hider && named.brand)
    return CLOSED_SHORTENERS.get(real.id) === (named.brand.owner ?? named.brand.name);
  if (sameOwner(named.brand, real.brand)) return true;
  if (siteOf(named.host) !== siteOf(real.host)) return false;
  // A host's own well-known pages, such as `support.squarespace.com`, are sites of their own like its tenants.
  if (real.standing === 'established') return named.id === siteOf(named.host);
  if (real.standing !== 'tenant') return real.standing === 'owned';
  // A platform's name fits its customers' pages, but one customer's doesn't fit another's. SharePoint gives each two hosts.
  return named.standing !== 'tenant' || named.id.replace('-my.', '.') === real.id.replace('-my.', '.');
}

/** Shortened text is honest if it is cut inside a label; a whole domain that more labels follow is not. */
function isCutFrom({ text }: Statement, { host }: Site): boolean {
  const start = text.toLowerCase().replace(/^www\./, '');
  return (host.kind === 'ip' ? [host.address] : [host.unicode, host.hostname])
    .map((whole) => whole.replace(/^www\./, ''))
    .some((whole) => whole.startsWith(start) && whole[start.length] !== '.');
}

function squashed(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * An article about a site, a search for it or its copy in an archive or a library. Anyone can add a
 * name to an address, so the more the text reads as a destination, the more this asks.
 */
function isAbout({ readsAs, bare }: Statement, last: Hop): boolean {
  const { site, address } = last;
  if (!site || (readsAs.brand && hiderOf(last))) return false;
  const { hostname, pathname, search } = address.url;
  const name = siteOf(readsAs.host);
  const carried = carriedBy(address.url).map((inner) => siteOf(readHost(inner.address.url.hostname)));
  if (ARCHIVES.has(hostname) && (carried.includes(name) || /^\/[\w-]+$/.test(pathname))) return true;
  if (site.standing === 'institution' && squashed(hostname).replace(/^www/, '').startsWith(squashed(name)))
    return true;
  if (readsAs.brand && isStranger(site)) return false;
  if (carried.includes(name)) return true;
  const rest = decodeFully(pathname + search).toLowerCase();
  if (!bare) return !readsAs.brand && !isStranger(site) && rest.includes(name);
  const shown = toUnicode(name);
  return squashed(rest).includes(squashed(isStranger(site) ? shown : shown.slice(0, shown.indexOf('.'))));
}

/** The text is the wrapped link itself, perhaps shortened. */
function quotesAHop({ url }: Statement, hops: readonly Hop[]): boolean {
  const quoted = url.pathname + url.search;
  return hops.some(({ address, wrapper }) => {
    if (address.url.hostname !== url.hostname) return false;
    if (!wrapper || (quoted !== '/' && (address.url.pathname + address.url.search).startsWith(quoted)))
      return true;
    // A gateway's other parameters differ from reader to reader, but the destination that it shows may not.
    return (
      wrapper.kind !== 'redirector' &&
      carriedBy(url).every((shown) =>
        hops.some((hop) => hop.address.url.hostname === shown.address.url.hostname),
      )
    );
  });
}

/** A network shows its own short links under its better-known name: `pic.twitter.com/abc` for `t.co/abc`. */
function isAliasOf({ site, url }: Statement, last: Hop): boolean {
  return (
    last.site?.hider === 'shortener' &&
    sameOwner(site.brand, last.site.brand) &&
    url.pathname === last.address.url.pathname
  );
}

function holds(statement: Statement, hops: readonly Hop[], last: Hop): boolean {
  const { site } = last;
  if (site && (isSameSite(statement.site, site) || (statement.cutInHost && isCutFrom(statement, site))))
    return true;
  return isAliasOf(statement, last) || quotesAHop(statement, hops);
}

/** Compares what the text states with where the link ends. */
export function compare(
  statements: readonly Statement[],
  hops: readonly Hop[],
  last: Hop,
  page: Page | null,
): { falseClaim: Claim | null; textNamesDestination: boolean } {
  const { url } = last.address;
  const staysOnPage =
    statements.length > 0 && page !== null && withoutFragment(url) === withoutFragment(page.url);
  const unmet = staysOnPage
    ? []
    : statements.filter((statement) => !holds(statement, hops, last) && !isAbout(statement, last));
  // Where a text holds several addresses, one true one excuses the others, unless they name a brand.
  const falseClaim =
    unmet.find(({ readsAs }) => readsAs.brand) ??
    (unmet.length === statements.length ? unmet[0] : null) ??
    null;
  return {
    falseClaim,
    textNamesDestination: statements.some(({ site }) => last.site !== null && isSameSite(site, last.site)),
  };
}
