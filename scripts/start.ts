import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'wxt';
import { buildFolder, launchBrowser } from './browser/launch';
import { startProxy } from './browser/proxy';
import { until } from './browser/until';
import { tourDemo } from './demo/tour';

const [choice = 'chrome'] = process.argv.slice(2);
if (!['chrome', 'chromium', 'firefox'].includes(choice)) {
  console.error(`There is no browser "${choice}". Use "npm start" for Chrome, or "npm start -- firefox".`);
  process.exit(2);
}
const name = choice === 'firefox' ? 'firefox' : 'chromium';
await build({ browser: name === 'firefox' ? 'firefox' : 'chrome' });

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
try {
  await driver.install(buildFolder(name));
  // The welcome page opens by itself, and the demo should end up in front of it.
  await until('the welcome page', async () => (await driver.browser.pages()).length > 1);
  const page = await driver.browser.newPage();
  await page.goto(address);
  if (headless) {
    const { verdicts, card, popup } = await tourDemo(driver, page);
    mkdirSync('.output/demo', { recursive: true });
    writeFileSync(`.output/demo/${name}-card.png`, card);
    writeFileSync(`.output/demo/${name}-popup.png`, popup);
    console.log(
      `There is no display, so ${name} ran headless. Its verdicts on the demo page:\n\n${verdicts.join('\n')}`,
    );
    console.log(`\nPictures: .output/demo/${name}-card.png and .output/demo/${name}-popup.png`);
  } else {
    console.log(`Whereto is running on ${address} in a throwaway profile. Close the browser to stop.`);
    await new Promise((resolve) => driver.browser.once('disconnected', resolve));
  }
} finally {
  await driver.browser.close();
  proxy?.close();
  server.close().closeAllConnections();
}
