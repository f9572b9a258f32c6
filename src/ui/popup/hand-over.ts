import { MOST_LINKS_REPORTED } from '../../platform/batch';
import { askWorker } from '../../platform/send';
import type { Link } from '../../url/link';

// Each function opens something in or beside the popup's tab and then closes the popup, which Firefox would leave open.

export async function inspect(tabId: number, link: Link | null): Promise<void> {
  await askWorker({ type: 'inspect', link, tabId });
  window.close();
}

export async function report(tabId: number, all: readonly Link[]): Promise<void> {
  const links = all.slice(0, MOST_LINKS_REPORTED);
  await askWorker({ type: 'report', links, more: all.length - links.length, tabId });
  window.close();
}

export async function leave(tabId: number): Promise<void> {
  await askWorker({ type: 'leave', tabId });
  window.close();
}

export async function goTo(tabId: number, url: string): Promise<void> {
  await askWorker({ type: 'open', url, inNewTab: false, tabId });
  window.close();
}
