import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { tabAddress } from '../../platform/tab-address';
import { HOSTS } from './unchecked';

export interface Tab {
  readonly id: number;
  /** Empty where the browser doesn't tell. */
  readonly address: string;
  /** The tab has no page yet, and waits for the server of `address`. */
  readonly isWaiting: boolean;
  readonly title: string;
  readonly isLoading: boolean;
  readonly hasAccess: boolean;
}

const NO_PAGE = /^(?:|about:(?:blank|newtab|home)|chrome:\/\/newtab\/)$/;

async function currentTab(): Promise<Tab> {
  const [[tab], hasAccess] = await Promise.all([
    browser.tabs.query({ active: true, currentWindow: true }),
    browser.permissions.contains(HOSTS),
  ]);
  const current = (tab && (await tabAddress(tab))) ?? '';
  const isWaiting = tab?.status === 'loading' && NO_PAGE.test(current);
  return {
    id: tab?.id ?? browser.tabs.TAB_ID_NONE,
    // Only Chrome tells where the tab is going.
    address: isWaiting ? (tab.pendingUrl ?? '') : current,
    isWaiting,
    title: tab?.title ?? '',
    isLoading: tab?.status === 'loading',
    hasAccess,
  };
}

/** The tab that the popup is on, kept current as its page moves on. */
export function useTab(): Tab | null {
  const [tab, setTab] = useState<Tab | null>(null);
  useEffect(() => {
    let latest: Promise<Tab>;
    const load = (): void => {
      const loading = (latest = currentTab());
      void loading.then((next) => loading === latest && setTab(next));
    };
    browser.tabs.onUpdated.addListener((_, __, { active }) => active && load());
    browser.tabs.onActivated.addListener(load);
    browser.permissions.onAdded.addListener(load);
    load();
  }, []);
  return tab;
}
