import { isUserContent } from './hosting';
import { setOf } from './set-of';
import type { Site } from './site';

/** The start of an address that names one account on a shared host. */
const ACCOUNT = new RegExp(
  `^(?:${[
    String.raw`sites\.google\.com/(?:a/)?(?!u/)[^/]+/[^/]+`,
    String.raw`docs\.google\.com/\w+/d/(?:e/)?[^/]+`,
    String.raw`firebasestorage\.googleapis\.com/v0/b/[^/]+`,
    String.raw`(?:s3[\w.-]*\.amazonaws\.com|storage\.googleapis\.com|storage\.cloud\.google\.com)/(?!download/|storage/)[^/]+`,
    String.raw`(?:raw\.githubusercontent\.com|(?:gist\.)?github\.com|gitlab\.com|medium\.com)/(?!user-attachments/)[^/]+`,
    String.raw`[^/]+/ip[fn]s/[^/]+`,
  ].join('|')})`,
);

/** Well-known sites whose pages are their users' own. Their names are no warning sign, but say nothing of a page either. */
const PUBLISHING_SITES = setOf(`
  github.com gist.github.com gitlab.com medium.com telegra.ph t.me mega.nz cdn.jsdelivr.net unpkg.com pastebin.com
  linktr.ee discord.gg mediafire.com archive.org
`);

/** Strangers publish on it or make links through it, so that its name alone covers nobody in particular. */
export function isSharedHost({ standing, forwarder, host }: Site): boolean {
  return (
    standing === 'shared' || forwarder !== null || PUBLISHING_SITES.has(host.hostname.replace(/^www\./, ''))
  );
}

/**
 * Who published an address: its site, or on a shared host the account that its path names. Where no account can be
 * told, the address stands alone.
 */
export function publisherAt(site: Site, url: URL): string {
  if (!isSharedHost(site) && !isUserContent(url)) return site.id;
  const page = url.hostname + url.pathname;
  return ACCOUNT.exec(page)?.[0] ?? page + url.search;
}
