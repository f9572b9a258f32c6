import type { Site } from '../site';

/** Whether an address is one that anyone can put on a brand's own domain. */
export function isUserContent(site: Site | null, { pathname, search }: URL): boolean {
  return site?.service.userPaths?.test(pathname + search) ?? false;
}

/** Whether anyone can publish or make links on the site, so that its name doesn't identify the publisher. */
export function isSharedHost({ standing, forwarder, service }: Site): boolean {
  return standing === 'shared' || forwarder !== null || service.userPages === true;
}

/** Every gateway to IPFS has the same paths. */
const IPFS_CONTENT = /^\/ip[fn]s\/[^/]+/;

/**
 * Who published a URL: its site or, on a shared host, the account in its path. If the path names no account, the URL
 * itself (host, path and query) is used.
 */
export function publisherAt(site: Site, url: URL): string {
  if (!isSharedHost(site) && !isUserContent(site, url)) return site.id;
  const account = (site.service.account ?? IPFS_CONTENT).exec(url.pathname)?.[0];
  return url.hostname + (account ?? url.pathname + url.search);
}
