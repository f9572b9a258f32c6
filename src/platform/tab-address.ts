import browser from 'webextension-polyfill';
import { askFrame, TOP_FRAME } from './send';

/** The browser shows a tab's address only while the extension has access to it. */
export async function tabAddress({ id, url }: browser.Tabs.Tab): Promise<string | undefined> {
  if (id === undefined || (url && url !== 'about:blank')) return url;
  // The browser also withholds the address of a `blob:` page, and a blank page has none. Both belong to the site that
  // made them, so ask the page.
  const address = await askFrame(id, { type: 'own-address' }, TOP_FRAME);
  const { origin = '' } = URL.parse(address ?? '') ?? {};
  const origins = [`${origin.replace(/:\d+$/, '')}/*`];
  return /^https?:/.test(origin) && (await browser.permissions.contains({ origins })) ? address : url;
}
