import { MOST_LINKS_REPORTED } from '../../platform/batch';
import { askFrame, askWorker, TOP_FRAME } from '../../platform/send';
import type { Link } from '../../url/link';

// Each opens something in or beside the popup's tab, and closes the popup, which Firefox would leave open over it.

export async function inspect(tabId: number, link: Link | null): Promise<void> {
  await askWorker({ type: 'inspect', link, tabId });
  window.close();
}

export async function report(tabId: number, all: readonly Link[]): Promise<void> {
  const links = all.slice(0, MOST_LINKS_REPORTED);
  await askWorker({ type: 'report', links, more: all.length - links.length, tabId });
  window.close();
}

/** The page's own script knows how far back its site begins. Without one, the tab is emptied. */
export async function leave(tabId: number): Promise<void> {
  if (!(await askFrame(tabId, { type: 'leave-site' }, TOP_FRAME))) await askWorker({ type: 'leave', tabId });
  window.close();
}

export async function goToRealSite(tabId: number, site: string): Promise<void> {
  await askWorker({ type: 'open', url: `https://${site}/`, inNewTab: false, tabId });
  window.close();
}
