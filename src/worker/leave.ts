import browser from 'webextension-polyfill';
import type { WorkerState } from './state';
import { addressOf } from './tab';
import { siteAt } from './trail';

/** A page can fill the history, or delay going back. Past these limits the tab is sent to where the person started. */
const MOST_STEPS = 10;
const PATIENCE_MS = 1000;
const POLL_MS = 25;

/** Firefox doesn't let an extension open its new-tab page. */
const EMPTY_TAB = import.meta.env.FIREFOX ? 'about:blank' : 'chrome://newtab/';

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** Goes back by one page, and tells whether the tab has left `address` for it. */
async function stepBack(tabId: number, address: string | undefined): Promise<boolean> {
  if (!(await succeeds(browser.tabs.goBack(tabId)))) return false;
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if ((await addressOf(tabId)) !== address) return true;
  }
  return false;
}

/**
 * Takes the person back to where they clicked: past the pages of this site, and past those that forwarded to it. If they
 * clicked in another tab, this one closes.
 */
export async function leave(tabId: number, state: WorkerState): Promise<unknown> {
  const { trails, profile } = state;
  const [{ entry, latest }, { judge }, here] = await Promise.all([
    trails.read(tabId),
    profile(),
    addressOf(tabId),
  ]);
  const { start = { tabId, address: undefined } } = entry;
  const site = siteAt(here, judge);
  if (start.tabId !== tabId && (await succeeds(browser.tabs.update(start.tabId, { active: true })))) {
    await browser.tabs.remove(tabId);
    // That tab may have come onto this site first, and opened this one from there.
    return site && siteAt(await addressOf(start.tabId), judge) === site && leave(start.tabId, state);
  }

  // A site can send a person away and back again, and then where they clicked is on that very site.
  const goal = siteAt(start.address, judge) === site ? undefined : start.address;
  // Going back to a page that forwards would only bring the person here again.
  const steps = entry.hasForwarded || latest.hasForwarded ? 0 : MOST_STEPS;
  for (let step = 0, address = here; step < steps && (await stepBack(tabId, address)); step++) {
    address = await addressOf(tabId);
    if (siteAt(address, judge) !== site) return null;
  }
  return browser.tabs.update(tabId, { url: goal && /^https?:/.test(goal) ? goal : EMPTY_TAB });
}
