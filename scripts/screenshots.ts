// Takes the README's picture from the production build. Run it after changing the card or the popup.
import { readFileSync } from 'node:fs';
import { buildFolder, launchBrowser } from './browser/launch';
import { closeWelcomePage, openOwnPage } from './browser/own-page';
import { startProxy } from './browser/proxy';
import { until } from './browser/until';
import { tourDemo } from './demo/tour';

const ADDRESS = 'https://mail.example.org/inbox';
const proxy = await startProxy();
proxy.serve(ADDRESS, readFileSync('scripts/demo/index.html', 'utf8'));
const driver = await launchBrowser('chromium', { proxyPort: proxy.port, language: 'en-US' });
try {
  await closeWelcomePage(
    await openOwnPage(driver, `${await driver.install(buildFolder('chromium'))}/options.html`),
  );
  const page = await driver.browser.newPage();
  await page.setViewport({ width: 600, height: 596 });
  await page.goto(ADDRESS);
  const { card, popup } = await tourDemo(driver, page);

  const state = btoa('{"next":"/orders?tab=open","at":1798761600}');
  await page.goto(`https://shop.example.org/callback?state=${state}&code=Xk29fQ7aB3mZ8pL4vN6t&lang=en`);
  const parts = await driver.openPopup(page);
  await until('an open value', () =>
    parts.evaluate(() => {
      document.querySelector<HTMLElement>('.opener[aria-expanded=false]')?.click();
      return document.querySelector('.decoded') !== null;
    }),
  );
  const address = await parts.screenshot();
  await parts.close();

  // A page can't be photographed together with the popup, so the pictures are set side by side.
  const image = (picture: Uint8Array): string =>
    `<img src="data:image/png;base64,${Buffer.from(picture).toString('base64')}">`;
  const sheet = await driver.browser.newPage();
  await sheet.setViewport({ width: 1540, height: 640 });
  await sheet.setContent(`<style>
    body { display: flex; gap: 24px; justify-content: center; align-items: center; height: 100vh; margin: 0; background: #e6ecff }
    img { border-radius: 12px; box-shadow: 0 4px 16px #0003 }</style>${image(card)}${image(popup)}${image(address)}`);
  await sheet.screenshot({ path: 'docs/screenshot.png' });
} finally {
  await driver.browser.close();
  proxy.close();
}
