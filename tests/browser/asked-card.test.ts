import { expect, test } from 'vitest';
import { pointAt } from './actions';
import { testOnce, useBrowser } from './harness';

const it = useBrowser();
const WRAPPED = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent('https://www.gutenberg.org/ebooks?pwd=hunter2')}`;
const BODY = `<input id="start"><p><a id="wrapped" href="${WRAPPED}">Books</a><p style="margin-top:200px"><a id="short" href="https://bit.ly/abc">News</a>`;

test("holding Shift shows any link's card with its path, and letting go hides it", async () => {
  const page = await it.open(BODY);
  await pointAt(page, '#short');
  await page.keyboard.down('Shift');
  await it.expectCard(
    page,
    "Goes through bit.ly\nThis is a shortened link, so Whereto can't tell where it goes.",
  );
  await pointAt(page, '#wrapped');
  await it.expectCard(page, '/ebooks?pwd=*******');
  await pointAt(page, '#short');
  await it.expectCard(page, '/abc');
  await page.keyboard.up('Shift');
  await expect.poll(() => it.card(page)).toBe('');
});

test('a wrapped link says its end in one line, by keyboard too, and leaves Escape to the page', async () => {
  const page = await it.open(`${BODY}<script>onkeydown = ({ key }) => (window.lastKey = key)</script>`);
  await page.click('#start');
  await page.keyboard.press('Tab');
  await expect.poll(() => it.card(page)).toBe('Goes to gutenberg.org');
  await page.keyboard.press('Escape');
  await expect.poll(() => it.card(page)).toBe('');
  expect(await page.evaluate('lastKey')).toBe('Escape');
});

testOnce('a setting turns that line off', async () => {
  const page = await it.open(BODY);
  await pointAt(page, '#wrapped');
  await it.expectCard(page, 'Goes to gutenberg.org');
  await it.store({ showsEnd: false });
  await expect.poll(() => it.card(page)).toBe('');
});

test('neither the line nor Shift interrupts typing', async () => {
  const page = await it.open(`${BODY}<textarea></textarea>`);
  await page.click('textarea');
  await pointAt(page, '#wrapped');
  await it.expectCard(page, 'Goes to gutenberg.org');
  await page.keyboard.type('a');
  await expect.poll(() => it.card(page)).toBe('');
  await page.keyboard.down('Shift');
  await new Promise((resolve) => setTimeout(resolve, 800));
  expect(await it.card(page)).toBe('');
  await page.keyboard.up('Shift');
});
