import { describe, expect, test } from 'vitest';
import { pointAt } from './actions';
import { CAUTION, DANGER, testOnce, useBrowser, WARNING } from './harness';

const it = useBrowser();

async function openGuarded(attributes = '', options = {}) {
  const page = await it.open(
    `<input id="start"> <a id="link" href="${DANGER}" ${attributes}>Sign in</a>`,
    options,
  );
  await it.expectBadge(page, '1');
  return page;
}

async function expectAsked(page) {
  await expect
    .poll(() => it.overlays(page))
    .toMatchObject([{ role: 'alertdialog', focused: 'Go back', text: expect.stringContaining(WARNING) }]);
  expect(it.proxy.requests).not.toContain(DANGER);
}

const openedTabs = async () => (await it.tabs()).filter(({ url }) => url === DANGER);

async function clickHolding(page, key) {
  await page.keyboard.down(key);
  await page.click('#link');
  await page.keyboard.up(key);
}

describe('the click guard', () => {
  test('asks first, and "Go back" leaves the person where they were', async () => {
    const page = await openGuarded();
    await page.click('#link');
    await expectAsked(page);
    await it.press(page, 'Go back');
    await expect
      .poll(async () => (await it.overlays(page)).map(({ role }) => role))
      .not.toContain('alertdialog');
    expect(it.proxy.requests).not.toContain(DANGER);
  });

  test('opens the link on "Open anyway"', async () => {
    const page = await openGuarded();
    await page.click('#link');
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe(DANGER);
  });

  test('works by keyboard: Enter asks, Enter or Escape goes back, Tab reaches "Open anyway"', async () => {
    const page = await openGuarded();
    await page.click('#start');
    await page.keyboard.press('Tab');
    for (const key of ['Enter', 'Escape']) {
      await page.keyboard.press('Enter');
      await expectAsked(page);
      await page.keyboard.press(key);
      await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe('link');
    }
    await page.keyboard.press('Enter');
    await expectAsked(page);
    // The real site and "Inspect" come first.
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.url()).toBe(DANGER);
  });

  test('asks on a tap', async () => {
    const page = await openGuarded();
    await page.tap('#link');
    await expectAsked(page);
  });

  test.each([
    ['a middle click', (page) => page.click('#link', { button: 'middle' })],
    ['Control', (page) => clickHolding(page, process.platform === 'darwin' ? 'Meta' : 'Control')],
  ])('honours %s by opening a tab in the background', async (_, click) => {
    const page = await openGuarded();
    await click(page);
    await expectAsked(page);
    await it.press(page, 'Open anyway');
    await expect.poll(openedTabs).toMatchObject([{ active: false }]);
    expect(page.url()).toContain('mail.example.org');
  });

  test('honours Shift by opening a window', async () => {
    const page = await openGuarded();
    const [{ windowId }] = await it.tabs();
    await clickHolding(page, 'Shift');
    await it.press(page, 'Open anyway');
    await expect.poll(openedTabs).toHaveLength(1);
    expect((await openedTabs())[0].windowId).not.toBe(windowId);
  });

  test.each([
    ["the link's target", 'target="_blank"', ''],
    ["the base's target", '', '<base target="_blank">'],
  ])('honours %s', async (_, attributes, head) => {
    const page = await openGuarded(attributes, { head });
    await page.click('#link');
    await it.press(page, 'Open anyway');
    await expect.poll(openedTabs).toHaveLength(1);
    expect(page.url()).toContain('mail.example.org');
  });

  test('opens the address that it asked about, even if the page swaps it meanwhile', async () => {
    const page = await openGuarded();
    await page.click('#link');
    await expectAsked(page);
    await page.$eval('#link', (link) => link.setAttribute('href', 'https://other.example/'));
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe(DANGER);
  });

  test('holds a form, and submits it as it was', async () => {
    const page = await it.open(
      `<form action="${DANGER}"><input id="field" name="q" value="1"><button name="go" value="yes">Send</button></form>`,
    );
    await it.expectBadge(page, '1');
    await page.click('#field');
    await page.keyboard.press('Enter');
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe(`${DANGER}?q=1&go=yes`);
  });

  test('holds a form that has no button', async () => {
    const page = await it.open(`<form action="${DANGER}"><input id="field" name="q" value="1"></form>`);
    await it.expectBadge(page, '1');
    await page.click('#field');
    await page.keyboard.press('Enter');
    await expectAsked(page);
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe(`${DANGER}?q=1`);
  });

  testOnce('still asks when the page adds a parameter at the last moment', async () => {
    const page = await openGuarded(`onpointerup="this.href += '?clicked'"`);
    await page.click('#link');
    await expectAsked(page);
  });

  test('opens a link whose content the page drew afresh meanwhile', async () => {
    const page = await it.open(`<a id="link" href="${DANGER}"><b>Sign in</b></a>`);
    await it.expectBadge(page, '1');
    await page.click('#link');
    await expectAsked(page);
    await page.$eval('#link', (link) => void (link.innerHTML = '<b>Sign in</b>'));
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe(DANGER);
  });

  test('cannot be disabled or answered by the page', async () => {
    const head = `<script>for (const type of ['click', 'keydown', 'mousedown']) addEventListener(type, (event) => { event.stopImmediatePropagation(); if (event.isTrusted) event.preventDefault() }, true)</script>`;
    const page = await openGuarded('', { head });
    await page.click('#link');
    await expectAsked(page);
    await page.$eval(':root > div', (host) => {
      host.click();
      host.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    });
    await expectAsked(page);
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe(DANGER);
  });

  test('asks in the top frame for a frame that is too small', async () => {
    it.proxy.serve(
      'https://ads.example.net/',
      `<body style="margin:2px"><a id="link" target="_blank" href="${DANGER}">Sign in</a>`,
    );
    const page = await it.open('<iframe src="https://ads.example.net/" width="90" height="30"></iframe>');
    await it.expectBadge(page, '1');
    const { x, y } = await pointAt(page, '#link', page.frames()[1]);
    await it.expectCard(page);
    await page.mouse.click(x, y);
    await expectAsked(page);
    await it.press(page, 'Open anyway');
    await expect.poll(openedTabs).toHaveLength(1);
  });

  test('works in a sandboxed message frame', async () => {
    const link = `<a id=link target=_blank href=${DANGER}>Sign in</a>`;
    const page = await it.open(
      `<iframe width="700" height="500" style="position:absolute;left:0;top:0;border:0" sandbox="allow-popups allow-same-origin" srcdoc="${link}"></iframe>`,
    );
    await it.expectBadge(page, '1');
    await page.mouse.click(25, 16);
    const frame = page.frames()[1];
    await expectAsked(frame);
    const { x, y } = (await it.overlays(frame))[0].buttons['Open anyway'];
    await page.mouse.click(x + 9, y + 9);
    await expect.poll(openedTabs).toHaveLength(1);
  });

  testOnce.each([
    ['a caution link', `<a id="link" href="${CAUTION}">Photos</a>`, CAUTION],
    ['an honest link', '<a id="link" href="https://www.example.com/">Home</a>', 'https://www.example.com/'],
    [
      'a link with no verdict yet',
      `<a id="link" href="/" onpointerup="this.href = '${DANGER}'">Sign in</a>`,
      DANGER,
    ],
  ])('lets a click on %s through', async (_, link, destination) => {
    const page = await it.open(`${link} <a href="${DANGER}?other">Other</a>`);
    await expect.poll(() => it.badge(page)).not.toBe('');
    await page.click('#link');
    await expect.poll(() => page.url()).toBe(destination);
  });

  testOnce("ignores a script's click", async () => {
    const page = await openGuarded();
    await page.$eval('#link', (link) => void setTimeout(() => link.click()));
    await expect.poll(() => page.url()).toBe(DANGER);
  });
});
