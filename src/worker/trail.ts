// How a tab came to its page. navigation.ts feeds this with the browser's events.
import type { Step } from '../platform/messages';
import type { Visit } from '../url/link';
import type { Judge } from '../verdict/judge';

/** A link that a person has pressed. */
export interface Pressed {
  readonly url: string;
  readonly text: string;
  /** The address of the link's frame, and that of its tab. */
  readonly page: string;
  readonly tabAddress: string;
  /** They chose "Open anyway". */
  readonly isAnyway: boolean;
}

/** All that followed from one thing that a person did. */
export interface Leg {
  /** Where they were then. The tab is another one if this tab was opened from there. */
  readonly start?: { readonly tabId: number; readonly address: string | undefined };
  readonly link?: Pressed | undefined;
  /** The address that was asked for, each page that moved on with no input, and last the page where it ended. */
  readonly stops: readonly string[];
  /** The same way for the popup, with each server's redirect that is known. */
  readonly steps?: readonly Step[];
  /** What led to the last of them. */
  readonly by?: Arrival['by'];
  /** One of those pages loaded, and moved on by itself. */
  readonly hasForwarded?: true;
}

export interface Redirects {
  readonly requestId: string;
  readonly steps: readonly Step[];
  /** Where the last of them leads. */
  readonly target: string;
}

export interface Trail {
  /** The leg to the tab's page, the one that brought the tab onto that site, and the one for the site before. */
  readonly latest: Leg;
  readonly entry: Leg;
  readonly earlier?: Leg | undefined;
  /** The page has had no press, key or wheel, so if it moves on it does so by itself. */
  readonly isUntouched?: boolean;
  /** The last few links that were pressed in the tab and have not led anywhere yet. */
  readonly pressed: readonly Pressed[];
  /** The last two addresses that the tab has begun to load since its page came. */
  readonly begun?: readonly string[];
  /** The redirects of the request for the tab's next page, if Whereto may watch requests. */
  readonly redirects?: Redirects;
  /** The tab that this one was opened from, until its first page comes. */
  readonly openerId?: number;
}

export const NO_TRAIL: Trail = { latest: { stops: [] }, entry: { stops: [] }, pressed: [] };

export interface Arrival {
  readonly tabId: number;
  readonly address: string;
  /** The address that was asked for, before any redirect by a server. */
  readonly asked: string;
  /** A `page` leads on by a link or a script. `history` is back, forward and reload. */
  readonly by: 'page' | 'form' | 'history' | 'browser';
}

/** A page that refreshes itself all day must not fill the storage, so the middle of a longer leg is dropped. */
const MOST_STOPS = 20;

export const siteAt = (address: string | undefined, judge: Judge): string | undefined =>
  address && judge({ href: address, role: 'page' }).hops[0]?.site?.id;

/** Sites add parameters to a link as it is clicked, or send it through a redirector of their own. */
function isOpenedBy(asked: string, { url }: Pressed, judge: Judge): boolean {
  const link = URL.parse(url);
  const isLink = ({ host, pathname, searchParams }: URL): boolean =>
    host === link?.host &&
    pathname === link.pathname &&
    [...link.searchParams].every(([name, value]) => searchParams.has(name, value));
  return judge({ href: asked }).hops.some((hop) =>
    [hop, ...hop.carried].some(({ address }) => isLink(address.url)),
  );
}

/** Going back to a page that forwards must not shed the link that first led to it. */
function revisit({ latest, entry, earlier }: Trail, address: string): Leg | undefined {
  const leg = [latest, entry, earlier].find((known) => known?.stops.includes(address));
  const steps =
    leg?.steps?.slice(
      0,
      leg.steps.findLastIndex((step) => step.address === address),
    ) ?? [];
  return (
    leg && {
      ...leg,
      stops: leg.stops.slice(0, leg.stops.lastIndexOf(address) + 1),
      steps: [...steps, { address, role: 'arrival' }],
    }
  );
}

const withoutFragment = (address: string): string => address.replace(/#.*/s, '');

/** The steps of one request. Without its `redirects`, only the first and the last address are known. */
function stepsTo({ address, asked }: Arrival, redirects: Redirects | undefined): Step[] {
  const isSeen = redirects && withoutFragment(redirects.target) === withoutFragment(address);
  const before: readonly Step[] = isSeen
    ? redirects.steps
    : asked === address
      ? []
      : [{ address: asked, role: 'redirect' }];
  return [...before, { address, role: 'arrival' }];
}

/** The trail once a page has come. `source` is the trail of the tab's opener if it has one, and else `trail` itself. */
export function trailAfter(trail: Trail, source: Trail, arrival: Arrival, judge: Judge): Trail {
  const { tabId, address, asked, by } = arrival;
  const steps = stepsTo(arrival, trail.redirects);
  const passed = (trail.latest.steps ?? [])
    .slice(0, MOST_STOPS)
    .map((step): Step => (step.role === 'arrival' ? { ...step, role: 'forward' } : step));
  const { openerId = tabId } = trail;
  const added = asked === address ? [address] : [asked, address];
  const isFromPage = by === 'page' || by === 'form';
  const link = isFromPage ? source.pressed.findLast((one) => isOpenedBy(asked, one, judge)) : undefined;
  const { stops } = source.latest;
  const start = { tabId: openerId, address: link?.tabAddress ?? stops.at(-1) };
  const revisited = by === 'history' ? revisit(trail, address) : undefined;
  const latest: Leg =
    isFromPage && !link && trail.isUntouched
      ? {
          ...trail.latest,
          stops: [...stops.slice(0, MOST_STOPS), ...added],
          steps: [...passed, ...steps],
          by,
          hasForwarded: true,
        }
      : (revisited ?? { start, link, stops: added, steps, by });
  const site = siteAt(address, judge);
  const staysOnSite = site !== undefined && site === siteAt(stops.at(-1), judge);
  const returnsToSite = by === 'history' && site === siteAt(trail.earlier?.stops.at(-1), judge);
  return {
    latest,
    entry: staysOnSite ? source.entry : (returnsToSite && trail.earlier) || latest,
    earlier: staysOnSite ? trail.earlier : trail.entry,
    isUntouched: true,
    pressed: trail.pressed.filter((one) => one !== link),
  };
}

/**
 * The text of the link that brought the tab onto the site of `address`, if neither the link itself, nor any page on the
 * way, nor this one is what that text promised.
 */
export function brokenPromiseAt(address: string, { entry }: Trail, judge: Judge): string | undefined {
  const { link, stops } = entry;
  const site = siteAt(address, judge);
  // A site may label links to its own pages however it likes, as a blog does with its tags.
  if (!link?.text || site !== siteAt(stops.at(-1), judge) || site === siteAt(link.page, judge))
    return undefined;
  const breaks = (href: string): boolean =>
    judge({ href, visit: { promise: link.text } }).isPromiseBroken === true;
  return [link.url, ...stops, address].every(breaks) ? link.text : undefined;
}

/** How another site sent the tab to this one, as a checkout sends it to a bank. Undefined if the person chose to come. */
export function handoverIn({ entry: { start, link, by } }: Trail, judge: Judge): Visit['handover'] {
  const isChosen = link !== undefined && siteAt(link.url, judge) !== siteAt(link.page, judge);
  return (by === 'form' || by === 'page') && !isChosen && siteAt(start?.address, judge) ? by : undefined;
}

/** The way to a tab's page. After a plain step within a site, the way onto that site tells more. */
export function wayTo(address: string, { latest, entry }: Trail): Step[] {
  const { start, by, steps = [] } = (latest.steps?.length ?? 0) > 1 ? latest : entry;
  const from = by === 'page' || by === 'form' ? start?.address : undefined;
  return [
    ...(from ? [{ address: from, role: 'start' } as const] : []),
    ...steps,
    ...(steps.length === 0 || steps.at(-1)?.address === address ? [] : [{ address, role: 'later' } as const]),
  ];
}
