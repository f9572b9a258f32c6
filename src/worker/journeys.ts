import type { RequestOf } from '../platform/requests';
import type { Link } from '../url/link';

/** A link that a person has opened, and where it has led so far. */
export interface Journey {
  readonly link: Link;
  readonly how: RequestOf<'follow'>['how'];
  /** The pages on the way that redirected by themselves. */
  readonly passed: readonly string[];
}

interface Departure extends Journey {
  readonly tabId: number;
  readonly at: number;
}

export interface Arrival {
  /** When its navigation began. */
  readonly at: number;
  readonly isNewTab: boolean;
  readonly tabId: number;
  readonly openerTabId: number | undefined;
  readonly address: string;
}

/**
 * Works out which link led to a page, without needing permission to watch navigations. A page knows when its navigation
 * began, server redirects included, and that time is just after the click. Everything is kept in memory, and only for a
 * minute.
 */
export interface Journeys {
  readonly depart: (tabId: number, request: RequestOf<'follow'>) => void;
  /** Returns the journey that led to a page. Each journey is returned only once. */
  readonly arrive: (arrival: Arrival) => Journey | undefined;
  /** Records that the tab's current page is redirecting, so that its journey continues to the next page. */
  readonly forward: (tabId: number, at: number) => void;
}

/**
 * How long after a reported click the navigation may begin. In the same tab it begins at once, so a short limit rules
 * out an address that is typed after a click that led nowhere. A script may take a moment to open a tab, and a person
 * takes longer to choose from the context menu.
 */
const LONGEST_DELAY_MS = { atOnce: 250, newWindow: 1000, newTab: 2000, menu: 15_000 };
/** Browsers blur their clocks by up to this much. */
const BLUR_MS = 100;
const KEPT_MS = 60_000;

function mayLeadTo({ how, at, tabId }: Departure, arrival: Arrival): boolean {
  const delay = arrival.at - at;
  const isOpenedFromThere = arrival.isNewTab && arrival.openerTabId === tabId;
  if (delay < -BLUR_MS) return false;
  if (isOpenedFromThere) return delay < LONGEST_DELAY_MS[how === 'menu' ? 'menu' : 'newTab'];
  if (how === 'menu') return false;
  // A tab in a new window has no opener.
  if (arrival.tabId !== tabId) return arrival.isNewTab && delay < LONGEST_DELAY_MS.newWindow;
  return how !== 'new-tab' && delay < LONGEST_DELAY_MS.atOnce;
}

function hostOf(href: string, base?: string): string | undefined {
  return URL.parse(href, base)?.hostname;
}

export function createJourneys(): Journeys {
  const departures = new Set<Departure>();
  const arrived = new Map<number, Journey>();

  function add(departure: Departure): void {
    departures.add(departure);
    setTimeout(() => departures.delete(departure), KEPT_MS);
  }

  return {
    depart: (tabId, { link, how, at }) => add({ link, how, at, tabId, passed: [] }),
    arrive(arrival) {
      const { tabId, address } = arrival;
      const candidates = [...departures].filter((departure) => mayLeadTo(departure, arrival));
      // If several links were opened in quick succession, prefer one that points straight at this page's host.
      const departure =
        candidates.findLast(({ link }) => hostOf(link.href, link.base) === hostOf(address)) ??
        candidates.at(-1);
      arrived.delete(tabId);
      if (!departure) return undefined;
      // A frame may report one click twice.
      for (const other of candidates) if (other.link.href === departure.link.href) departures.delete(other);
      const onward = { ...departure, passed: [...departure.passed, address] };
      arrived.set(tabId, onward);
      setTimeout(() => arrived.get(tabId) === onward && arrived.delete(tabId), KEPT_MS);
      return departure;
    },
    forward(tabId, at) {
      const journey = arrived.get(tabId);
      if (journey) add({ ...journey, how: journey.how === 'anyway' ? 'anyway' : 'click', tabId, at });
    },
  };
}
