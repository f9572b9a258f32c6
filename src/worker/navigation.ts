import browser from 'webextension-polyfill';
import type { Step } from '../platform/messages';
import type { RequestOf } from '../platform/requests';
import { TOP_FRAME } from '../platform/send';
import { fitHref } from '../url/limits';
import { keepPerTab, type PerTab } from './per-tab';
import type { CurrentProfile } from './profile';
import { addressOf } from './tab';
import { NO_TRAIL, trailAfter, wayTo, type Arrival, type Trail } from './trail';

/** Keeps each tab's trail, from the browser's events and from the presses that frames report. */
export interface Trails extends Pick<PerTab<Trail>, 'read' | 'forget'> {
  readonly onOpened: (details: browser.WebNavigation.OnCreatedNavigationTargetDetailsType) => void;
  readonly onAsked: (details: browser.WebNavigation.OnBeforeNavigateDetailsType) => void;
  readonly onCommitted: (details: browser.WebNavigation.OnCommittedDetailsType) => void;
  /** Starts watching servers' redirects. The API exists only once it is permitted. */
  readonly watchRedirects: () => void;
  readonly wayIn: (tabId: number) => Promise<Step[]>;
  /** Records that the person has acted in a tab, so that its next page is their doing. */
  readonly onInput: (tab: browser.Tabs.Tab, link?: RequestOf<'input'>['link']) => Promise<void>;
}

/** People open several links in new tabs before the first of them has loaded. */
const MOST_PRESSED = 8;
/** All tabs share 10 MB of session storage, and one address can have two. */
const LONGEST_KEPT = 4000;

/** Firefox begins each new tab with `about:blank`. A page may also have hundreds of such frames, or of `about:srcdoc`. */
export const ALL_BUT_BLANK_PAGES = { url: [{ urlMatches: '^(?:[^a]|about:[^bs])' }] };

const kept = (address: string): string => fitHref(address, LONGEST_KEPT);

function causeOf({
  transitionType,
  transitionQualifiers,
}: browser.WebNavigation.OnCommittedDetailsType): Arrival['by'] {
  if (transitionType === 'reload' || transitionQualifiers.includes('forward_back')) return 'history';
  if (transitionQualifiers.includes('from_address_bar')) return 'browser';
  return transitionType === 'link' ? 'page' : transitionType === 'form_submit' ? 'form' : 'browser';
}

export function createTrails(profile: CurrentProfile): Trails {
  const { read, change, forget } = keepPerTab('trail', NO_TRAIL);

  function onRedirect({
    tabId,
    requestId,
    url,
    statusCode,
    redirectUrl,
  }: browser.WebRequest.OnBeforeRedirectDetailsType): void {
    if (tabId === browser.tabs.TAB_ID_NONE) return;
    void change(tabId, (trail) => {
      const before = trail.redirects?.requestId === requestId ? trail.redirects.steps : [];
      const steps = [...before, { address: kept(url), role: 'redirect', status: statusCode } as const];
      return { ...trail, redirects: { requestId, steps, target: kept(redirectUrl) } };
    });
  }

  return {
    read,
    forget,
    watchRedirects() {
      const event = (browser as Partial<browser.Browser>).webRequest?.onBeforeRedirect;
      if (!event?.hasListener(onRedirect))
        event?.addListener(onRedirect, { urls: ['<all_urls>'], types: ['main_frame'] });
    },
    wayIn: async (tabId) => wayTo(kept((await addressOf(tabId)) ?? ''), await read(tabId)),
    onOpened: ({ tabId, sourceTabId }) =>
      void change(tabId, (trail) => ({ ...trail, openerId: sourceTabId })),
    onAsked({ tabId, frameId, url }) {
      if (frameId === TOP_FRAME)
        void change(tabId, (trail) => ({ ...trail, begun: [...(trail.begun ?? []), kept(url)].slice(-2) }));
    },
    onCommitted(details) {
      const { tabId, frameId, url } = details;
      if (frameId !== TOP_FRAME) return;
      void change(tabId, async (trail, readOther) => {
        const source = trail.openerId === undefined ? trail : await readOther(trail.openerId);
        const address = kept(url);
        // If a redirect leads to another process, Firefox begins again with the address where it ends.
        const first = trail.begun?.findLast((begun) => begun !== address);
        const asked = (details.transitionQualifiers.includes('server_redirect') && first) || address;
        const arrival = { tabId, address, asked, by: causeOf(details) };
        return trailAfter(trail, source, arrival, (await profile()).judge);
      });
    },
    async onInput({ id, url: tabAddress = '' }, link) {
      const added = link && {
        ...link,
        url: kept(link.url),
        page: kept(link.page),
        tabAddress: kept(tabAddress),
      };
      if (id === undefined) return;
      await change(id, (trail) => {
        const others = trail.pressed.filter(({ url }) => url !== added?.url);
        return { ...trail, isUntouched: false, pressed: others.concat(added ?? []).slice(-MOST_PRESSED) };
      });
    },
  };
}
