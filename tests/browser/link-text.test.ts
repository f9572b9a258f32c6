import { expect, test } from 'vitest';
import { pointAt } from './actions';
import { CAUTION, DANGER, testOnce, useBrowser } from './harness';

const it = useBrowser();
const TO = 'href="https://quiet-harbour.example/"';
const MISMATCH = 'This looks like PayPal';

// tests/dom has the many ways of hiding text. This shows that the extension reads a link in the same way.
test('a link says what can be seen of its text', async () => {
  const page = await it.open(`<a ${TO}>Sign in to Pay<span style="color:#fefefe">zq</span>Pal</a>`);
  await it.expectBadge(page, '1');
  await page.keyboard.press('Tab');
  await it.expectCard(page, MISMATCH);
});

test('a link that only its styles make deceptive is read when it comes on screen', async () => {
  const page = await it.open(
    `<p style="height:5000px"></p><a ${TO}>Sign in to Pay<span hidden>zq</span>Pal</a><a href="${CAUTION}">Photos</a>`,
  );
  await it.expectBadge(page, '1');
  await page.evaluate(() => window.scrollTo(0, 6000));
  await it.expectBadge(page, '2');
});

testOnce('the guard offers the real site, and opens that in place of the link', async () => {
  const page = await it.open(`<a id="link" href="${DANGER}">Sign in</a>`);
  await it.expectBadge(page, '1');
  await page.click('#link');
  await it.expectCard(page, 'Go to paypal.com yourself.');
  await it.press(page, 'Go to paypal.com');
  await expect.poll(() => it.proxy.requests).toContain('https://paypal.com/');
  expect(it.proxy.requests).not.toContain(DANGER);
});

testOnce('a caution asks first once the setting is on', async () => {
  const page = await it.open(`<a id="link" href="${CAUTION}">Photos</a>`);
  await it.expectBadge(page, '1');
  await it.control.bringToFront();
  await it.control.click('#guard-cautions');
  await expect.poll(it.stored).toMatchObject({ guardCautions: true, clickGuard: true });
  await page.bringToFront();
  await page.reload();
  await it.expectBadge(page, '1');
  await pointAt(page, '#link');
  await it.expectCard(page, 'faceboook.example');
  await page.click('#link');
  await expect.poll(() => it.overlays(page)).toMatchObject([{ role: 'alertdialog' }]);
  expect(it.proxy.requests).not.toContain(CAUTION);
});

testOnce.each([
  ['https://www.paypal.com/', "PayPal's own site"],
  ['https://storage.googleapis.com/a/b.html', 'Anyone can publish here'],
  ['https://quiet-harbour.example/', 'A little-known site'],
])('with cards for every link, the one for %s says whose it is', async (href, text) => {
  await it.store({ hoverCard: 'all' });
  const page = await it.open(`<a id="link" href="${href}">Here</a> <a href="${CAUTION}">Photos</a>`);
  await it.expectBadge(page, '1');
  await pointAt(page, '#link');
  await it.expectCard(page, text);
});
