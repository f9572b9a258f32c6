import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'puppeteer-core';
import type { Driver } from '../browser/driver';
import type { BrowserName } from '../browser/find';
import { launchBrowser } from '../browser/launch';
import { startProxy } from '../browser/proxy';
import { until } from '../browser/until';

export interface Demo {
  readonly name: BrowserName;
  readonly driver: Driver;
  readonly page: Page;
  readonly address: string;
  readonly headless: boolean;
  /** Settles when the person closes the browser or presses Ctrl-C. */
  readonly stopped: Promise<unknown>;
}

/** Opens the demo page in a browser that has the extension from `folder`, and closes everything once `use` is done. */
export async function withDemo(
  name: BrowserName,
  folder: string,
  use: (demo: Demo) => Promise<unknown>,
): Promise<void> {
  const html = readFileSync('scripts/demo/index.html');
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(html),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
  // With nobody to browse, the browser's own background requests may as well stay on the machine.
  const proxy = headless ? await startProxy() : undefined;
  const driver = await launchBrowser(name, { headless, ...(proxy && { proxyPort: proxy.port }) });
  const stopped = new Promise((resolve) => {
    driver.browser.once('disconnected', resolve);
    // Puppeteer's own handler exits at once, which leaves the throwaway profile on the disk.
    process.removeAllListeners('SIGINT').on('SIGINT', resolve);
  });
  try {
    await driver.install(folder);
    // The welcome page opens by itself, and the demo should end up in front of it.
    await until('the welcome page', async () => (await driver.browser.pages()).length > 1);
    const page = await driver.browser.newPage();
    await page.goto(address);
    await use({ name, driver, page, address, headless, stopped });
  } finally {
    await driver.browser.close();
    proxy?.close();
    server.close().closeAllConnections();
  }
}
