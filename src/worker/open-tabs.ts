import browser from 'webextension-polyfill';
import { askFrame } from '../platform/send';
import { recount } from './badge';

async function openTabIds(): Promise<number[]> {
  return (await browser.tabs.query({ discarded: false })).flatMap(({ id }) => id ?? []);
}

/** Has every frame score its links again, after a change of settings or of access. */
export async function rescanOpenTabs(): Promise<void> {
  for (const tabId of await openTabIds()) {
    void askFrame(tabId, { type: 'rescan' });
    recount(tabId);
  }
}

/** Chrome runs no content script in the tabs that were open before. A frame that has one ignores a second. */
export async function joinOpenTabs(): Promise<void> {
  const files = browser.runtime.getManifest().content_scripts?.[0]?.js ?? [];
  for (const tabId of await openTabIds()) {
    // Browser pages refuse scripts.
    browser.scripting
      .executeScript({ target: { tabId, allFrames: true }, files, injectImmediately: true })
      .catch(() => undefined);
    recount(tabId);
  }
}
