import { askWorker } from '../../platform/send';
import type { Link } from '../../url/link';

// Each opens something beside the popup's tab, and closes the popup, which Firefox would leave open over it.

export async function inspect(tabId: number, link: Link | null): Promise<void> {
  await askWorker({ type: 'inspect', link, tabId });
  window.close();
}

export async function report(tabId: number, links: Link[]): Promise<void> {
  await askWorker({ type: 'report', links, tabId });
  window.close();
}
