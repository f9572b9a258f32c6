import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { until } from '../../scripts/browser/until';
import { DANGER, html, isFirefox, useBrowser } from './harness';

const it = useBrowser({ isOwn: true });
const URL = 'https://mail.example.org/private';

test('in a private window, Inspect opens in that window, and no trail outlasts it', async () => {
  await it.driver.allowInPrivateWindows();
  await sleep(2000);
  it.control = await it.openOwn('options.html');
  it.proxy.serve(URL, html(`<a id="link" href="${DANGER}">Sign in</a>`));
  await it.control.evaluate((url) => void chrome.windows.create({ url, incognito: true }), URL);
  const pages = () => it.driver.browser.pages();
  const page = await until('the private page', async () =>
    (await pages()).find((other) => other.url() === URL),
  );
  await page.hover('#link');
  await it.expectCard(page);
  if (isFirefox) {
    // The driver reaches the toolbar of its first window only.
    await page.click('#link');
    await it.press(page, 'Inspect');
  } else await (await it.popup(page)).click('footer button', 'Inspect');
  const inspector = await it.ownPage('inspector.html');
  expect(await inspector.evaluate(async () => (await chrome.tabs.getCurrent()).incognito)).toBe(true);

  const kept = (where) =>
    where.evaluate(async () => {
      const cache = (await caches.has('tabs').catch(() => false)) && (await caches.open('tabs'));
      const cached = cache ? await Promise.all((await cache.matchAll()).map((entry) => entry.json())) : [];
      return JSON.stringify([await chrome.storage.session.get(null), cached]);
    });
  expect(await kept(inspector)).toContain(URL);
  await inspector.evaluate(async () => {
    const { id } = await chrome.windows.getCurrent();
    setTimeout(() => chrome.windows.remove(id));
  });
  await expect.poll(() => kept(it.control)).not.toContain(URL);
});
