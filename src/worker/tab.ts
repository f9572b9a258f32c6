import browser from 'webextension-polyfill';
import { askFrame, TOP_FRAME } from '../platform/send';
import { isPausedOn, type Settings } from '../platform/settings';
import type { Judge } from '../verdict/judge';
import type { Verdict } from '../verdict/verdict';

/** The browser shows a tab's address only while the extension has access to it. */
export async function addressOf(tabId: number): Promise<string | undefined> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (!tab || (tab.url && tab.url !== 'about:blank')) return tab?.url;
  // It also keeps back that of a `blob:` page, and a blank page has none. Either belongs to the site that made it.
  const address = await askFrame(tabId, { type: 'own-address' }, TOP_FRAME);
  const { origin = '' } = URL.parse(address ?? '') ?? {};
  const origins = [`${origin.replace(/:\d+$/, '')}/*`];
  return /^https?:/.test(origin) && (await browser.permissions.contains({ origins })) ? address : tab.url;
}

/** The verdict on a tab's own address, or null if Whereto has no access there or is paused. */
export function judgeTab(address: string | undefined, judge: Judge, settings: Settings): Verdict | null {
  const verdict = address === undefined ? null : judge({ href: address, role: 'page' });
  return verdict && isPausedOn(verdict, settings) ? null : verdict;
}
