import browser from 'webextension-polyfill';
import { askWorker } from '../../platform/send';
import type { Link } from '../../url/link';

/** Opens the inspector beside the popup's tab, and closes the popup, which Firefox would leave open over it. */
export async function inspect(link: Link | null): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  await askWorker({ type: 'inspect', link, tabId: tab?.id });
  window.close();
}
