import { list } from './list';
import type { Service } from './tables';

/** Services that keep a link's destination on their own servers. */
export type Hider = 'shortener' | 'tracker' | 'gateway';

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

const GATEWAYS = list('mimecast.com mimecastprotect.com');

export function hiderAt(domain: string, service: Service | undefined): Hider | null {
  if (service === 'shortener' || service === 'tracker') return service;
  return GATEWAYS.has(domain) ? 'gateway' : null;
}

/** The paths of mailing services that run under each sender's own domain: SendGrid, Mailchimp, HubSpot, SparkPost. */
export function isTrackerPath({ hostname, pathname, search }: URL): boolean {
  // Others say what they are in their name, and keep the link in one long token.
  if (/^(?:click\w*|clk|trk|track(?:ing)?|links?)\./.test(hostname) && /[\w-]{24}/.test(pathname + search))
    return true;
  if (pathname.endsWith('/click')) return /^\?(?:upn|u)=/.test(search);
  return /^\/(?:e3t\/|e2t\/|f\/a\/[\w-]{20,}~~\/)/.test(pathname);
}
