import type { Site } from '../site';

/** Whether an address is one that anyone can put on a brand's own domain. */
export function isUserContent(site: Site | null, { pathname, search }: URL): boolean {
  return site?.service.userPaths?.test(pathname + search) ?? false;
}

/** Strangers publish on it or make links through it, so that its name alone covers nobody in particular. */
export function isSharedHost({ standing, forwarder, service }: Site): boolean {
  return standing === 'shared' || forwarder !== null || service.userPages === true;
}

/** Every gateway to IPFS has the same paths. */
const IPFS_CONTENT = /^\/ip[fn]s\/[^/]+/;

/**
 * Who published an address: its site, or on a shared host the account that its path names. Where no account can be
 * told, the address stands alone.
 */
export function publisherAt(site: Site, url: URL): string {
  if (!isSharedHost(site) && !isUserContent(site, url)) return site.id;
  const account = (site.service.account ?? IPFS_CONTENT).exec(url.pathname)?.[0];
  return url.hostname + (account ?? url.pathname + url.search);
}
