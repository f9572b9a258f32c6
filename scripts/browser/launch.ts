import { resolve } from 'node:path';
import { launchChromium } from './chromium';
import type { Driver, LaunchOptions } from './driver';
import type { BrowserName } from './find';
import { launchFirefox } from './firefox';

export function launchBrowser(name: BrowserName, options: LaunchOptions): Promise<Driver> {
  return name === 'firefox' ? launchFirefox(options) : launchChromium(options);
}

/** Where `npm run build` puts the extension. */
export function buildFolder(name: BrowserName): string {
  return resolve('.output', name === 'firefox' ? 'firefox-mv3' : 'chrome-mv3');
}
