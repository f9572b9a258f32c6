// Draws the icon set from assets/icons/icon.svg. Run it after changing that file.
import { mkdirSync, readFileSync } from 'node:fs';
import { launchBrowser } from './browser/launch';

const svg = readFileSync('assets/icons/icon.svg', 'utf8');
const { browser } = await launchBrowser('chromium', {});
const page = await browser.newPage();
mkdirSync('assets/public/icons', { recursive: true });
for (const size of [16, 32, 48, 96, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `assets/public/icons/${size}.png`, omitBackground: true });
}
await browser.close();
