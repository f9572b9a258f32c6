import browser from 'webextension-polyfill';
import type { Handoff } from '../platform/messages';
import { openBeside } from './tab';

export interface InspectorTabs {
  /** Opens the inspector, or another `page` of the extension that takes a subject. */
  readonly open: (subject: Handoff | null, beside?: browser.Tabs.Tab, page?: string) => Promise<void>;
  /** What an inspector's tab was opened to show. It is given once. */
  readonly takeHandoff: (tabId: number) => Promise<Handoff | null>;
}

export function createInspectorTabs(): InspectorTabs {
  // What to inspect is kept in memory until the new tab asks for it. In the tab's address it would end up in the
  // browser's history.
  const handoffs = new Set<{ readonly tab: Promise<browser.Tabs.Tab>; readonly subject: Handoff }>();
  return {
    async open(subject, beside, page = '/inspector.html') {
      const tab = openBeside(browser.runtime.getURL(page), beside);
      if (subject) handoffs.add({ tab, subject });
      await tab;
    },
    async takeHandoff(tabId) {
      for (const handoff of handoffs) {
        if ((await handoff.tab.catch(() => undefined))?.id !== tabId) continue;
        handoffs.delete(handoff);
        return handoff.subject;
      }
      return null;
    },
  };
}
