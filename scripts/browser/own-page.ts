import type { Page } from 'puppeteer-core';
import type { Driver } from './driver';
import { until } from './until';

/** Opens a page of the extension. Firefox loads it but never reports so, hence the wait for its content. */
export async function openOwnPage({ browser }: Driver, url: string): Promise<Page> {
  const page = await browser.newPage();
  page.goto(url).catch(() => undefined);
  await until(url, () =>
    page.evaluate(`location.href === '${url}' && document.querySelector('main') !== null`),
  );
  return page;
}

/** Waits for the page that opens on install, so that it can't come to the front later, and closes it. */
export async function closeWelcomePage(ownPage: Page): Promise<void> {
  await until('the welcome page', () =>
    ownPage.evaluate(`(async () => {
      const welcome = chrome.extension.getViews().find((view) => view.location.pathname === '/welcome.html');
      if (welcome) await chrome.tabs.remove((await welcome.chrome.tabs.getCurrent()).id);
      return welcome !== undefined;
    })()`),
  );
}
