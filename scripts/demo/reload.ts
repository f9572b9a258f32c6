import type { Page } from 'puppeteer-core';
import { openOwnPage } from '../browser/own-page';
import type { Demo } from './open';

/** Firefox doesn't report the address of an extension's page, so each is asked. The popup is no tab, and nobody opened the welcome page. */
async function ownPagesAmong(pages: readonly Page[]): Promise<string[]> {
  const addresses = await Promise.all(
    pages.map((page) => page.evaluate(() => location.href).catch(() => '')),
  );
  return addresses.filter((address) =>
    /^(?:chrome|moz)-extension:.*\/(?!popup\.|welcome\.)\w+\.html/.test(address),
  );
}

/** Installs the extension over itself, which keeps its storage, and brings back its pages, which that closes. */
export async function reloadExtension({ driver, page, address }: Demo, folder: string): Promise<void> {
  const addresses = await ownPagesAmong(await driver.browser.pages());
  await driver.install(folder);
  // Other tabs get the new content script where they are, but Firefox leaves an old card standing.
  if (!page.isClosed() && page.url() === address) await page.reload();
  for (const own of addresses) await openOwnPage(driver, own);
}
