import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clickButton, fill, pointAt, textOf } from './actions';
import { DANGER, useBrowser, WARNING } from './harness';
import { filesIn, unpack, ZIP } from './packages';

const it = useBrowser({ install: false });

test('the package is small, asks for little, and credits what it includes', () => {
  unpack(ZIP, it.folder);
  const files = filesIn(it.folder);
  const manifest = JSON.parse(files['manifest.json']);
  expect(statSync(ZIP).size).toBeLessThanOrEqual(4_500_000);
  expect(files['content-script.js'].length).toBeLessThanOrEqual(15_000);
  expect(manifest).toMatchObject({
    manifest_version: 3,
    permissions: ['storage', 'scripting', 'contextMenus', 'activeTab', 'webNavigation'],
    optional_permissions: ['history', 'webRequest'],
    content_security_policy: { extension_pages: expect.stringContaining("connect-src 'self';") },
  });
  // The stores take such an address for remote code.
  expect(
    Object.keys(files).filter((name) => /\/\/[\w.]*(?:jsdelivr|unpkg|cdnjs)\./.test(files[name])),
  ).toEqual([]);
  expect(manifest).not.toHaveProperty('web_accessible_resources');
  for (const size of [16, 32, 48, 128]) expect(files).toHaveProperty([join(manifest.icons[size])]);
  for (const name of [
    'tldts',
    'preact',
    'name-suggestion-index',
    'Kevin Atkinson',
    'OpenSubtitles',
    'Chrome UX Report',
    'Phishing.Database',
  ])
    expect(files['THIRD-PARTY-NOTICES.txt']).toContain(name);
});

test('installed in a new profile it warns and shows the popup, makes no request, and keeps no address once its tab has closed', async () => {
  await it.install();
  await it.ownPage('welcome.html');
  const page = await it.open(
    `<a id="link" href="${DANGER}">Sign in</a> <a href="https://bit.ly/abc">Short</a>`,
    { url: 'https://visited.example/private-path' },
  );
  await pointAt(page, '#link');
  await it.expectCard(page);
  await page.click('#link');
  await it.press(page, 'Inspect');
  const inspector = await it.ownPage('inspector.html');
  await expect.poll(() => textOf(inspector, '.findings')).toContain(WARNING);
  await fill(
    inspector,
    '#subject',
    '<a href="https://pasted.example/">a</a><img src="https://pasted.example/pixel">',
  );
  await clickButton(inspector, 'Export');
  await clickButton(inspector, 'JSON');
  await it.downloaded('whereto.json');
  const popup = await it.popup(page, 'links');
  await expect.poll(() => popup.text('.link-row')).toContain(WARNING);
  await popup.close();
  await it.control.bringToFront();
  await it.control.click('[value=all]');
  await expect.poll(it.stored).toMatchObject({ hoverCard: 'all' });

  expect(
    await it.control.evaluate(() =>
      fetch('https://probe.example/').then(
        () => 'sent',
        () => 'blocked',
      ),
    ),
  ).toBe('blocked');
  // What remains after the page itself is the browser's own traffic to its maker.
  const browsersOwn =
    /(?:^|\.)(?:google(?:apis)?\.com|gstatic\.com|gvt1\.com|duckduckgo\.com|mozilla\.(?:com|org|net)|firefox\.com)$/;
  const hosts = new Set(
    it.proxy.requests.map((url) => new URL(url).hostname).filter((host) => !browsersOwn.test(host)),
  );
  expect([...hosts]).toEqual(['visited.example']);
  expect(it.proxy.requests.filter((url) => /account-check|private-path|pasted/.test(url))).toEqual([
    'https://visited.example/private-path',
  ]);

  const stored = (area) =>
    it.control.evaluate(async (name) => JSON.stringify(await chrome.storage[name].get(null)), area);
  expect(await stored('session')).toContain('private-path');
  await page.close();
  await expect.poll(() => stored('session')).not.toMatch(/example|bit\.ly/);
  const kept = await it.control.evaluate(async () => ({
    storage: JSON.stringify(await chrome.storage.local.get(null)),
    elsewhere: localStorage.length + (await indexedDB.databases()).length + document.cookie.length,
  }));
  expect(kept).toEqual({ storage: expect.not.stringMatching(/example|bit\.ly/), elsewhere: 0 });
});
