// Many senders run click trackers on their own domains, which no table can list, so those are recognised by pattern.
import { SIGN_IN_WORDS } from '../lures';
import type { Site } from '../site';

/** First labels of trackers' hosts. Those in `MAILING_LABEL` are weaker signs, since other hosts use them too. */
const TRACKER_LABEL = /^(?:click\w*|clk|trk|track(?:ing)?|links?)\./;
const MAILING_LABEL = /^(?:track\w*|lnk|e?mail\w*|e|em\d*|r|t|go|url\d+|lists?|news\w*|nieuws\w*|sendy)\./;

/** The paths of mailing services that run under each sender's own domain: SendGrid, Mailchimp, HubSpot, SparkPost. */
export function isTrackerPath({ hostname, pathname, search }: URL): boolean {
  // Any other mailing service is told by its host's name, with the link's id as one long token.
  if (TRACKER_LABEL.test(hostname) && /[\w-]{24}/.test(pathname + search)) return true;
  if (pathname.endsWith('/click')) return /^\?(?:upn|u)=/.test(search);
  return /^\/(?:e3t\/|e2t\/|f\/a\/[\w-]{20,}~~\/)/.test(pathname);
}

/** Google's adverts name their destination only now and then. */
export function isAdvertClick({ domainOwner }: Site, { pathname }: URL): boolean {
  return domainOwner?.name === 'Google' && pathname === '/aclk';
}

const FORWARDING_PATH = /^\/(?:CL0|ls|mk\/cl|track|click|redirect|out|go|visit)\b/;
/** Words that self-hosted mailing software puts anywhere in the path or query of a tracking link. */
const COUNTING = /[/=?&](?:track|click|mailing|nltr|ns_url|extern\/url)\b/;
/** Abbreviations and then an id, as in `/ss/c/Xk29fQ7a`. */
const CODED_PATH = /^(?:\/\w{1,4}){1,5}\/(?=[\w.-]{0,40}(?:\d[a-zA-Z]|[a-z][A-Z]))[\w.-]{3}/;
/** A firm's own shortener: a very short host, and an id. */
const SHORT_LINK = /^\w{1,6}\.[a-z]{2}\/(?=\w*[\dA-Z])\w{5,10}$/;
/** Only the start of the path and query is searched. A tracker's signs come early, and a padded URL would be slow. */
const LONGEST_START = 200;

/** Looser than `isTrackerPath`: a host or a path of the kind that senders give their click counters. Anyone can imitate those. */
export function looksLikeTracker(url: URL): boolean {
  const { hostname, pathname, search } = url;
  // A tracker's path ends in the id of a link, and not in a page to sign in at.
  if (SIGN_IN_WORDS.test(/\/[a-z_-]+(?:\.\w+)?\/?$/.exec(pathname.slice(-100))?.[0] ?? '')) return false;
  const isNamedSo = TRACKER_LABEL.test(hostname) || MAILING_LABEL.test(hostname);
  return (
    (isNamedSo && pathname + search !== '/') ||
    isTrackerPath(url) ||
    FORWARDING_PATH.test(pathname) ||
    COUNTING.test((pathname + search).slice(0, LONGEST_START)) ||
    CODED_PATH.test(pathname) ||
    SHORT_LINK.test(hostname + pathname + search)
  );
}
