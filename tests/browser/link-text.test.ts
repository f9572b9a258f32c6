import { expect, test } from 'vitest';
import { CAUTION, DANGER, pointAt, useBrowser } from './harness';

const it = useBrowser();
const TO = 'href="https://quiet-harbour.example/"';
const PICTURE =
  'src="data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkwBADs=" width="120" height="40"';
const MISMATCH = 'Goes to quiet-harbour.example, not paypal.com';

test.each([
  ["a picture's description", `<a id="link" ${TO}><img ${PICTURE} alt="Sign in to PayPal"></a>`],
  [
    'white text over a dark neighbour',
    `<div style="position:absolute;inset:0;z-index:-1;background:#036"></div><a id="link" ${TO} style="color:#fff">www.paypal.com</a>`,
  ],
  ['a label', `<a id="link" ${TO} aria-label="www.paypal.com"><img ${PICTURE} alt=""></a>`],
  ...[
    'color:#fefefe',
    'color:rgba(0,0,0,.03)',
    'background:#123;color:#123',
    'position:absolute;left:9000px',
    'position:relative;left:-9000px',
    'display:inline-block;width:4px;text-indent:-9999px',
  ].map((style) => [
    `text less what has ${style}`,
    `<a id="link" ${TO}>Sign in to Pay<span style="${style}">zq</span>Pal</a>`,
  ]),
])('a link says what is in %s', async (_, body) => {
  const page = await it.open(body);
  await it.expectBadge(page, '1');
  await page.keyboard.press('Tab');
  await it.expectCard(page, MISMATCH);
});

test('white text on a dark button is read, and a description beside text is not', async () => {
  const page = await it.open(
    `<div style="background:#036"><a ${TO} style="color:#fff"><b>www.paypal.com</b></a></div>
     <a ${TO}><img ${PICTURE} alt="www.paypal.com"> Our shop</a> <a href="${CAUTION}">Photos</a>`,
  );
  const popup = await it.popup(page, 'links');
  await expect.poll(() => popup.text('#tab-links')).toBe('Links 3 2 warnings');
});

test('the guard offers the real site, and opens that in place of the link', async () => {
  const page = await it.open(`<a id="link" href="${DANGER}">Sign in</a>`);
  await it.expectBadge(page, '1');
  await page.click('#link');
  await it.expectCard(page, 'Go to paypal.com yourself.');
  await it.press(page, 'Go to paypal.com');
  await expect.poll(() => it.proxy.requests).toContain('https://paypal.com/');
  expect(it.proxy.requests).not.toContain(DANGER);
});

test('a caution asks first once the setting is on', async () => {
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

test.each([
  ['https://www.paypal.com/', 'This is a site of PayPal.'],
  ['https://storage.googleapis.com/a/b.html', 'Anyone can publish here'],
  ['https://quiet-harbour.example/', 'This is a little-known site.'],
])('with cards for every link, the one for %s says whose it is', async (href, text) => {
  await it.store({ hoverCard: 'all' });
  const page = await it.open(`<a id="link" href="${href}">Here</a> <a href="${CAUTION}">Photos</a>`);
  await it.expectBadge(page, '1');
  await pointAt(page, '#link');
  await it.expectCard(page, text);
});
