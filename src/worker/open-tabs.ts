import browser from 'webextension-polyfill';
import type { Affected } from '../platform/affected';
import { askFrame } from '../platform/send';
import { pausedAs } from '../platform/settings';
import type { WorkerState } from './state';
import { addressOf } from './tab';

async function openTabIds(): Promise<number[]> {
  return (await browser.tabs.query({ discarded: false })).flatMap(({ id }) => id ?? []);
}

/** Has the open tabs redo what a change of settings or of access affects, and no more. */
export async function updateOpenTabs({ profile, badge }: WorkerState, affected: Affected): Promise<void> {
  const { pauses, surfaces } = affected;

  async function update(tabId: number): Promise<void> {
    const href = pauses.length > 0 && (await addressOf(tabId));
    const isPauseChanged = href && pausedAs((await profile()).judge({ href, role: 'page' }), pauses);
    const links = isPauseChanged ? 'all' : affected.links;
    if (links !== 'none' || surfaces) void askFrame(tabId, { type: 'settings-changed', links });
    if (links !== 'none') await badge.refresh(tabId);
  }

  await Promise.all((await openTabIds()).map(update));
}

/** A page can move from a paused account to another one without loading again, so its frames must ask afresh. */
export async function followPauses({ profile }: WorkerState, tabId: number, address: string): Promise<void> {
  const host = `${URL.parse(address)?.hostname}/`;
  if ((await profile()).settings.pausedLinks.some((entry) => entry.startsWith(host)))
    void askFrame(tabId, { type: 'settings-changed', links: 'all' });
}

/**
 * Injects the content script into tabs that are already open, which Chrome doesn't do itself. A frame that already runs
 * it ignores the second copy.
 */
export async function joinOpenTabs({ badge }: WorkerState): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0]?.js ?? [];
  for (const tabId of await openTabIds()) {
    // Browser pages refuse scripts.
    browser.scripting
      .executeScript({ target: { tabId, allFrames: true }, files, injectImmediately: true })
      .catch(() => undefined);
    badge.recount(tabId);
  }
}
