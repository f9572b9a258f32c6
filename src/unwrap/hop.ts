import { isUserContent } from '../knowledge/services/publishers';
import type { Forwarder } from '../knowledge/services/table';
import { isAdvertClick, isTrackerPath } from '../knowledge/services/trackers';
import { isStranger, type Site } from '../knowledge/site';
import type { Carried } from './carried';
import type { ValidAddress } from '../url/address';
import type { Wrapper } from './wrappers';

/** One URL on the way: the link itself, or where a wrapper leads. */
export interface Hop {
  readonly address: ValidAddress;
  readonly site: Site | null;
  /** The wrapper that this URL is. */
  readonly wrapper: Wrapper | null;
  readonly carried: readonly (Carried & { readonly site: Site | null })[];
}

/** The page that a link is on. */
export interface Page {
  readonly url: URL;
  readonly site: Site | null;
  /** The proxy that it is read through, and the site behind that. */
  readonly proxy: { readonly wrapper: Wrapper; readonly site: Site | null } | null;
  /** The page's own address has a warning, so a link is not trusted just for staying on the same site. */
  readonly isDeceptive: boolean;
  /** The URLs that its own address carries. */
  readonly carried: ReadonlySet<string>;
}

export function isOwnSite(site: Site | null, page: Page | null): boolean {
  return site !== null && page !== null && (site.id === page.site?.id || site.id === page.proxy?.site?.id);
}

/** The forwarder that the tables list for a hop's host. */
function listedForwarderOf({ site, address }: Hop): Forwarder | null {
  if (!site || site.forwarder) return site?.forwarder ?? null;
  if (isAdvertClick(site, address.url)) return 'tracker';
  return site.service.shortens && isUserContent(site, address.url) ? 'shortener' : null;
}

/**
 * The kind of forwarder that a hop is, from the tables or from a tracker-like path. Null for a forwarder's home page.
 */
export function forwarderOf(hop: Hop): Forwarder | null {
  const { url } = hop.address;
  if (!hop.site || hop.wrapper || (url.pathname === '/' && !url.search)) return null;
  return listedForwarderOf(hop) ?? (isTrackerPath(url) ? 'tracker' : null);
}

/**
 * Classifies a link's final destination. A tracker-like path doesn't make it `hidden`, since anyone can imitate one.
 */
export function destinationOf(last: Hop, page: Page | null): 'stranger' | 'hidden' | 'own' | 'known' {
  const { site } = last;
  if (listedForwarderOf(last)) return 'hidden';
  if (!site || site.standing === 'shared' || (site.domainOwner && isUserContent(site, last.address.url)))
    return 'stranger';
  if (isOwnSite(site, page) && !page?.isDeceptive) return 'own';
  return isStranger(site) ? 'stranger' : 'known';
}
