import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pointAt } from './actions';
import { CAUTION, DANGER, useBrowser } from './harness';

const it = useBrowser({ install: false });
const LINK = `<a id="link" href="${DANGER}">Sign in</a>`;

test('on install, a welcome page shows a real warning, and tabs that were already open are checked', async () => {
  const page = await it.open(`${LINK}<iframe srcdoc="<a href=${CAUTION}>Photos</a>"></iframe>`);
  await it.install();
  const welcome = await it.ownPage('welcome.html');
  await welcome.bringToFront();
  await pointAt(welcome, '#example');
  await it.expectCard(welcome);

  await page.bringToFront();
  await it.expectBadge(page, '2');
  await pointAt(page, '#link');
  await it.expectCard(page);
});

test('after an update an open tab shows one card, asks once and keeps the settings, and the old scripts throw nothing', async () => {
  const url = 'https://quietharbourbakery.example/';
  const read = await it.open(`<title>Netflix</title><div id="text">Text</div><p>${LINK}</p>`, {
    url,
    whole: true,
  });
  await pointAt(read, '#link');
  await it.expectCard(read);
  await it.store({ trustedSites: ['faceboook.example'] });
  const page = await it.open(`${LINK} <a href="${CAUTION}">Photos</a>`);
  await it.expectBadge(page, '1');
  const manifest = join(it.folder, 'manifest.json');
  writeFileSync(
    manifest,
    JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version: '99.0.0' }),
  );
  await it.install();
  expect(await it.control.evaluate(() => chrome.runtime.getManifest().version)).toBe('99.0.0');

  await page.bringToFront();
  await it.expectBadge(page, '1');
  await pointAt(page, '#link');
  await it.expectCard(page);
  expect(await it.overlays(page)).toHaveLength(1);
  await page.click('#link');
  await expect.poll(() => it.overlays(page)).toMatchObject([{ role: 'alertdialog' }]);
  await it.press(page, 'Go back');
  const popup = await it.popup(page);
  await expect.poll(() => popup.text('#tab-links')).toBe('Links 2 1 warning');
  await popup.close();

  await read.bringToFront();
  await pointAt(read, '#text');
  await read.$eval('#text', (text) => void (text.innerHTML = '<h1><img alt="Logo"></h1><div></div>'));
  await it.untilChecked(read);
  await pointAt(read, '#link');
  await it.expectCard(read);
  expect(it.takeErrors()).toEqual([]);
});

test('when host access is withdrawn the warnings stop and the popup says why, until it is given back', async () => {
  const page = await it.open(LINK);
  await it.expectBadge(page, '1');
  const tabId = (await it.tabs()).find(({ url }) => url === page.url()).id;
  const badge = () => it.control.evaluate((id) => chrome.action.getBadgeText({ tabId: id }), tabId);

  await it.driver.setHostAccess(false);
  await page.bringToFront();
  await expect.poll(badge).toBe('');
  await pointAt(page, '#link');
  const popup = await it.popup(page);
  await expect
    .poll(() => popup.text('.unchecked-notice'))
    .toBe('Links not checked. Whereto has no access to this site. Allow');
  expect(await it.card(page)).toBe('');
  await popup.close();

  await it.driver.setHostAccess(true);
  await page.bringToFront();
  await expect.poll(badge).toBe('1');
});

test('a card goes when the extension is removed', async () => {
  const page = await it.open(LINK);
  await pointAt(page, '#link');
  await it.expectCard(page);
  it.control = undefined;
  await it.driver.uninstall();
  await expect.poll(async () => (await it.overlays(page)).filter(({ box }) => box.width > 0)).toEqual([]);
});
