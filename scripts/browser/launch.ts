import { resolve } from 'node:path';
import { launchChromium } from './chromium.ts';
import type { Driver, LaunchOptions } from './driver.ts';
import type { BrowserName } from './find.ts';
import { launchFirefox } from './firefox.ts';

export function launchBrowser(name: BrowserName, options: LaunchOptions): Promise<Driver> {
  return name === 'firefox' ? launchFirefox(options) : launchChromium(options);
}

/** Where `npm run build` puts the extension. */
export function buildFolder(name: BrowserName): string {
  return resolve('.output', name === 'firefox' ? 'firefox-mv3' : 'chrome-mv3');
}
