import { sameOwner } from '../knowledge/brands';
import { isUserContent } from '../knowledge/services/publishers';
import { isStranger, type Site } from '../knowledge/site';
import { carriedBy } from '../unwrap/carried';
import { destinationOf, isOwnSite, type Hop, type Page } from '../unwrap/hop';
import { pageLoadedBy } from '../url/address';
import { firstLabel, siteOf, toUnicode } from '../url/host';
import { percentDecode } from '../url/percent';
import type { Claim } from './addresses';

/** Whether a hop is on the site that the text names, or on another of the same owner. */
function isSameSite({ site, readsAs: named, brand, signsIn }: Claim, { site: real, address }: Hop): boolean {
  if (!real) return false;
  // User content on a brand's domain matches text that names the service, unless the text is about signing in.
  if (isUserContent(real, address.url))
    return (
      !signsIn &&
      (named.id === real.id ||
        (named.standing === 'shared' && sameOwner(named.domainOwner, real.domainOwner)) ||
        brand === real.brand)
    );
  if (site.id === real.id || named.id === real.id) return true;
  // Anyone can make a link on `t.co`, so its owner's name doesn't vouch for one.
  if (real.forwarder && brand) return real.service.closedTo === (brand.owner ?? brand.name);
  if (sameOwner(brand, real.brand)) return true;
  if (siteOf(named.host) !== siteOf(real.host)) return false;
  // A hosting service's own pages, such as `support.squarespace.com`, count as separate sites, as its tenants do. Text
  // that names the service's domain still matches them.
  if (real.standing === 'established') return named.id === siteOf(named.host);
  if (real.standing !== 'tenant') return real.standing === 'owned';
  // Text that names a platform matches any of its tenants, but one tenant's name doesn't match another's. SharePoint
  // gives each tenant two hosts, one with `-my`.
  return named.standing !== 'tenant' || named.id.replace('-my.', '.') === real.id.replace('-my.', '.');
}

function withoutWww(host: string): string {
  return host.replace(/^www\./, '');
}

/**
 * Whether the text is a truncated start of the real host. A cut just before a dot doesn't count, since the text could
 * then be a whole domain that more labels follow.
 */
function isCutFrom({ text }: Claim, { host }: Site): boolean {
  const start = withoutWww(text.toLowerCase());
  return (host.kind === 'ip' ? [host.address] : [host.unicode, host.hostname])
    .map(withoutWww)
    .some((whole) => whole.startsWith(start) && whole[start.length] !== '.');
}

function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

/** Whether a hop carries a URL of the site that the text names. */
export function carries({ carried }: Hop, { readsAs }: Claim): boolean {
  return carried.some(({ site }) => site?.id === readsAs.id);
}

/** How much of a URL is searched for an article's topic. The topic comes early, and a long link would be slow. */
const LONGEST_TOPIC = 300;

/**
 * Whether the link goes to an article about the named site, a search for it, or its copy in an archive or a library.
 * Strangers' sites don't qualify, since they could put any name in their URLs.
 */
function isAbout(claim: Claim, last: Hop): boolean {
  const { site, address } = last;
  if (!site || site.forwarder) return false;
  const { hostname, pathname, href, origin } = address.url;
  const name = siteOf(claim.readsAs.host);
  if (site.service.archive)
    return carries(last, claim) || (pathname.length < LONGEST_TOPIC && /^\/[\w-]+$/.test(pathname));
  if (
    site.standing === 'institution' &&
    lettersAndDigits(hostname).replace(/^www/, '').startsWith(lettersAndDigits(name))
  )
    return true;
  if (isStranger(site) || claim.signsIn || isUserContent(site, address.url)) return false;
  const topic = percentDecode(href.slice(origin.length, origin.length + LONGEST_TOPIC)).toLowerCase();
  // A package's page repeats its whole address: `pkg.go.dev/github.com/jo/tool`.
  if (!claim.bare) return claim.url.pathname !== '/' && topic.startsWith(`/${claim.text.toLowerCase()}`);
  const shown = toUnicode(name);
  return lettersAndDigits(topic).includes(lettersAndDigits(firstLabel(shown)));
}

/** Whether the text shows a path or query as well as the host, and the hop's URL starts with them. */
function quotes({ url }: Claim, { address }: Hop): boolean {
  const { href, origin } = address.url;
  const quoted = url.pathname + url.search;
  return (
    withoutWww(address.url.hostname) === withoutWww(url.hostname) &&
    quoted !== '/' &&
    href.startsWith(quoted, origin.length)
  );
}

/** The text is the wrapped link itself, perhaps shortened. */
function quotesAWrapper(claim: Claim, hops: readonly Hop[]): boolean {
  return hops.some((hop) => {
    if (!hop.wrapper || hop.address.url.hostname !== claim.url.hostname) return false;
    // A gateway's other parameters differ from reader to reader, so only the destination host has to match.
    const showsTheSame = (): boolean =>
      carriedBy(claim.url).every((shown) =>
        hops.some(({ address }) => address.url.hostname === shown.address.url.hostname),
      );
    return quotes(claim, hop) || (hop.wrapper.kind !== 'redirector' && showsTheSame());
  });
}

/** A network shows its own short links under its better-known name: `pic.twitter.com/abc` for `t.co/abc`. */
function isAliasOf({ site, url }: Claim, last: Hop): boolean {
  return (
    last.site?.forwarder === 'shortener' &&
    sameOwner(site.brand, last.site.brand) &&
    url.pathname === last.address.url.pathname
  );
}

/** Whether the link is consistent with the address that its text states. */
function holds(claim: Claim, hops: readonly Hop[], last: Hop): boolean {
  const { site, address } = last;
  const isSameHost =
    address.url.hostname === claim.url.hostname && !(claim.signsIn && isUserContent(site, address.url));
  if (isSameHost || isSameSite(claim, last) || (site && claim.cutInHost && isCutFrom(claim, site)))
    return true;
  return isAliasOf(claim, last) || quotesAWrapper(claim, hops) || isAbout(claim, last);
}

export interface Comparison {
  /** An address that the text states and the link doesn't go to. */
  readonly falseClaim: Claim | null;
  /** The text names the link's own site, but the link carries the URL of a stranger, to which that site may forward. */
  readonly forwardedClaim: { readonly claim: Claim; readonly stranger: Site } | null;
  readonly textNamesDestination: boolean;
}

const NO_CLAIMS: Comparison = { falseClaim: null, forwardedClaim: null, textNamesDestination: false };

/** Compares what the text states with where the link ends. */
export function compare(
  claims: readonly Claim[],
  hops: readonly Hop[],
  last: Hop,
  page: Page | null,
): Comparison {
  if (claims.length === 0 || (page && pageLoadedBy(last.address.url) === pageLoadedBy(page.url)))
    return NO_CLAIMS;
  const unmet = claims.filter((claim) => !holds(claim, hops, last));
  // If the text has several addresses, one that matches the link excuses the others. There are two exceptions: a
  // brand's address, and the first address on a link to a stranger, since a person may read no further.
  const isFirstFalse =
    unmet[0] === claims[0] && (unmet.length === claims.length || destinationOf(last, page) === 'stranger');
  const falseClaim = unmet.find(({ brand }) => brand) ?? (isFirstFalse ? unmet[0] : null) ?? null;

  const named = claims.filter((claim) => isSameSite(claim, last));
  const stranger = last.carried.find(
    ({ site }) =>
      site && isStranger(site) && !site.forwarder && site.id !== last.site?.id && !isOwnSite(site, page),
  )?.site;
  const [claim] = named;
  const isForwarded =
    claim && stranger && !named.some((one) => quotes(one, last)) && !isOwnSite(last.site, page);
  return {
    falseClaim,
    forwardedClaim: isForwarded ? { claim, stranger } : null,
    textNamesDestination: claim !== undefined,
  };
}
