import browser from 'webextension-polyfill';
import { isPausedOn, type Settings } from '../platform/settings';
import type { Judge } from '../verdict/judge';
import type { Verdict } from '../verdict/verdict';

/** The browser shows a tab's address only while the extension has access to it. */
export async function addressOf(tabId: number): Promise<string | undefined> {
  return (await browser.tabs.get(tabId).catch(() => undefined))?.url;
}

/** The verdict on a tab's own address, or null if Whereto has no access there or is paused. */
export function judgeTab(address: string | undefined, judge: Judge, settings: Settings): Verdict | null {
  const verdict = address === undefined ? null : judge({ href: address, role: 'page' });
  return verdict && isPausedOn(verdict, settings) ? null : verdict;
}
