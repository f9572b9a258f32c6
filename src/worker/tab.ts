import browser from 'webextension-polyfill';
import { pausedAs, pausesIn, type Settings } from '../platform/settings';
import { tabAddress } from '../platform/tab-address';
import type { Judge } from '../verdict/judge';
import type { Verdict } from '../verdict/verdict';

export function addressOf(tabId: number): Promise<string | undefined> {
  return browser.tabs.get(tabId).then(tabAddress, () => undefined);
}

/** The verdict on a tab's own address, or null if Whereto has no access there or is paused. */
export function judgeTab(address: string | undefined, judge: Judge, settings: Settings): Verdict | null {
  const verdict = address === undefined ? null : judge({ href: address, role: 'page' });
  return verdict && pausedAs(verdict, pausesIn(settings)) ? null : verdict;
}

export function openBeside(url: string, beside?: browser.Tabs.Tab): Promise<browser.Tabs.Tab> {
  const place =
    beside?.windowId === undefined
      ? {}
      : { windowId: beside.windowId, index: beside.index + 1, openerTabId: beside.id };
  return browser.tabs.create({ url, ...place });
}
