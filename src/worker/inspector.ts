import browser from 'webextension-polyfill';
import type { Handoff } from '../platform/messages';

/**
 * What each new inspector tab is to show. It waits here, in memory, for the moment until the tab
 * asks, because anything in the tab's own address would be kept in history.
 */
const handoffs = new Set<{ readonly tab: Promise<browser.Tabs.Tab>; readonly subject: Handoff }>();

export async function openInspector(subject: Handoff | null, beside?: browser.Tabs.Tab): Promise<void> {
  const place = beside?.windowId === undefined ? {} : { windowId: beside.windowId, index: beside.index + 1 };
  const tab = browser.tabs.create({ url: browser.runtime.getURL('/inspector.html'), ...place });
  if (subject) handoffs.add({ tab, subject });
  await tab;
}

export async function takeHandoff(tabId: number): Promise<Handoff | null> {
  for (const handoff of handoffs) {
    if ((await handoff.tab.catch(() => undefined))?.id !== tabId) continue;
    handoffs.delete(handoff);
    return handoff.subject;
  }
  return null;
}
