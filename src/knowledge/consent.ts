// Where Microsoft and Google ask a person to let an app into their account, and what the app can ask for.

import { setOf } from './set-of';
import type { Site } from './site';

/** The paths of a host's pages that ask for consent, and of those at which a code signs another device in. */
interface AccountPages {
  readonly consent?: RegExp;
  readonly deviceCode?: RegExp;
}

const PAGES: Readonly<Record<string, AccountPages>> = {
  'login.microsoftonline.com login.microsoftonline.us login.microsoft.com login.windows.net login.live.com': {
    consent: /authorize|adminconsent/i,
    deviceCode: /^\/(?:device|[^/]+\/oauth2\/deviceauth|oauth20_remoteconnect\.srf)\/?$/i,
  },
  'microsoft.com www.microsoft.com': { deviceCode: /^\/(?:devicelogin|link)\/?$/i },
  'aka.ms': { deviceCode: /^\/devicelogin\/?$/i },
  'accounts.google.com': { consent: /^\/(?:o|signin)\/oauth/i },
  'google.com www.google.com': { deviceCode: /^\/device\/?$/i },
  'github.com': { deviceCode: /^\/login\/device\/?$/i },
};

const PAGES_BY_HOST = new Map(
  Object.entries(PAGES).flatMap(([hosts, pages]) =>
    Array.from(setOf(hosts), (host) => [host, pages] as const),
  ),
);

export function isAccountPage(kind: keyof AccountPages, site: Site | null, url: URL): boolean {
  return (site && PAGES_BY_HOST.get(site.host.hostname)?.[kind]?.test(url.pathname)) ?? false;
}

/**
 * The path of Microsoft's v1 OAuth endpoint, which ignores `scope` and asks for the permissions that the app's
 * developer has registered.
 */
export const FIRST_ENDPOINT = /\/oauth2\/authorize/i;

// These are matched against one scope in lower case, without the address of its service in front.
const MAIL =
  /^(?:mail[.-]|mailbox(?:settings\.readwrite|folder|item)|(?:imap|pop|smtp|ews|eas)\.|full_access_as_|wl\.imap|gmail\.(?!addons|labels))/;
const FILES =
  /^(?:(?:files|sites|allsites|myfiles|onedrive|notes)\.|wl\.skydrive|(?:drive|documents|spreadsheets|presentations)(?:\.|$))/;
/** These reach only the app's own folder, the files that a person picks for it, or no files at all. */
const NARROW =
  /\.(?:appfolder|appdata|file|selected|selectedoperations|createdbyapp|create|install|apps|currentonly)\b/;

/** What a scope lets an app into. `registered` is whatever its maker has registered, which the link doesn't show. */
export function reachOf(scope: string): 'mail' | 'files' | 'registered' | null {
  const name = scope.toLowerCase().replace(/\/$/, '').replace(/^.*\//s, '');
  if (name === '.default') return 'registered';
  if (MAIL.test(name)) return 'mail';
  return FILES.test(name) && !NARROW.test(name) ? 'files' : null;
}
