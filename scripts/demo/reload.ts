import type { Page } from 'puppeteer-core';
import { openOwnPage } from '../browser/own-page';
import type { Demo } from './open';

/**
 * The URLs of the extension's open pages. Each page is asked, since Firefox doesn't report them. The popup is left out
 * because it isn't a tab, and the welcome page because it opened by itself.
 */
async function ownPagesAmong(pages: readonly Page[]): Promise<string[]> {
  const addresses = await Promise.all(
    pages.map((page) => page.evaluate(() => location.href).catch(() => '')),
  );
  return addresses.filter((address) =>
    /^(?:chrome|moz)-extension:.*\/(?!popup\.|welcome\.)\w+\.html/.test(address),
  );
}

/** Reinstalls the extension, which keeps its storage but closes its pages, and then reopens those pages. */
export async function reloadExtension({ driver, page, address }: Demo, folder: string): Promise<void> {
  const addresses = await ownPagesAmong(await driver.browser.pages());
  await driver.install(folder);
  // Open tabs get the new content script without a reload, but Firefox would leave an old card on the demo page.
  if (!page.isClosed() && page.url() === address) await page.reload();
  for (const own of addresses) await openOwnPage(driver, own);
}
