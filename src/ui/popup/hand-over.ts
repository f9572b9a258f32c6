import { MOST_LINKS_REPORTED } from '../../platform/batch';
import { askWorker } from '../../platform/send';
import type { Link, SignInPage } from '../../url/link';

// Each opens something beside the popup's tab, and closes the popup, which Firefox would leave open over it.

export async function inspect(tabId: number, link: Link | null): Promise<void> {
  await askWorker({ type: 'inspect', link, tabId });
  window.close();
}

export async function report(tabId: number, all: readonly Link[], signIn?: SignInPage): Promise<void> {
  const links = all.slice(0, MOST_LINKS_REPORTED);
  await askWorker({ type: 'report', links, more: all.length - links.length, signIn, tabId });
  window.close();
}
