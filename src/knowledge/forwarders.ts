import { setOf } from './set-of';
import type { Service } from './tables';

/** A service that keeps a link's destination on its own servers, so that, unlike a wrapper, it can't be unwrapped. */
export type Forwarder = 'shortener' | 'tracker' | 'gateway';

/** Shorteners that only their owner can make links on, or that lead only to its pages. */
export const CLOSED_SHORTENERS: ReadonlyMap<string, string> = new Map([
  ['amzn.to', 'Amazon'],
  ['a.co', 'Amazon'],
  ['aka.ms', 'Microsoft'],
  ['g.co', 'Google'],
  ['apple.co', 'Apple'],
  ['spoti.fi', 'Spotify'],
  ['db.tt', 'Dropbox'],
]);

const GATEWAYS = setOf('mimecast.com mimecastprotect.com');

export function forwarderAt(domain: string, service: Service | undefined): Forwarder | null {
  if (service === 'shortener' || service === 'tracker') return service;
  return GATEWAYS.has(domain) ? 'gateway' : null;
}

/** A sender's own click counter mostly says what it is in its name. */
export function isNamedAsTracker(hostname: string): boolean {
  return /^(?:click\w*|clk|trk|track(?:ing)?|links?)\./.test(hostname);
}

/** The paths of mailing services that run under each sender's own domain: SendGrid, Mailchimp, HubSpot, SparkPost. */
export function isTrackerPath({ hostname, pathname, search }: URL): boolean {
  // Any other mailing service is told by its host's name, with the link's id as one long token.
  if (isNamedAsTracker(hostname) && /[\w-]{24}/.test(pathname + search)) return true;
  if (pathname.endsWith('/click')) return /^\?(?:upn|u)=/.test(search);
  return /^\/(?:e3t\/|e2t\/|f\/a\/[\w-]{20,}~~\/)/.test(pathname);
}

/** Short links that anyone can make on a brand's main site. */
export function isShortenerPath({ href }: URL): boolean {
  return /^https?:\/\/(?:\w+\.)?linkedin\.com\/slink\b/.test(href);
}

/** Looser than `isTrackerPath`: a host or a path of the kind that senders give their click counters. It never takes a warning away. */
export function looksLikeTracker(url: URL): boolean {
  const isNamedSo =
    /^(?:click\w*|clk|trk|track\w*|links?|lnk|e?mail\w*|e|em\d*|r|t|go|url\d+|lists?|news\w*)\./.test(
      url.hostname,
    );
  return (
    (isNamedSo && url.pathname !== '/') ||
    isTrackerPath(url) ||
    /^\/(?:CL0|ls|mk\/cl|track|click|redirect|out|go|visit)\b/.test(url.pathname)
  );
}
