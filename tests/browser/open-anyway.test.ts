import { describe, expect, test } from 'vitest';
import { until } from '../../scripts/browser/until';
import { navigatesOn, pointAt } from './actions';
import { DANGER, isFirefox, testOnce, useBrowser } from './harness';

const it = useBrowser();
const HONEST = 'https://www.example.com/signin';
const CONTROL = process.platform === 'darwin' ? 'Meta' : 'Control';
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

const holding = (key) => async (page) => {
  await page.keyboard.down(key);
  await page.click('#at');
  await page.keyboard.up(key);
};
const click = (page) => page.click('#at');

describe('"Open anyway" sends and opens what the click would have', () => {
  async function outcome(body, act, url) {
    it.proxy.serve(`${url}/cookies`, {
      body: 'Set',
      headers: { 'set-cookie': 'strict=1; SameSite=Strict; Secure; Path=/' },
    });
    await (await it.newPage()).goto(`${url}/cookies`);
    const page = await it.open(body.replace('URL', url), { url: 'https://mail.example.org/inbox' });
    const [start] = (await it.tabs()).filter((tab) => tab.url === page.url() && tab.active);
    if (url === DANGER) await it.expectBadge(page, '1');
    await act(page);
    if (url === DANGER) await it.press(page, 'Open anyway');
    const isIt = (other) => other?.split('?')[0] === url;
    const request = await until('the request', () => it.proxy.received.find((sent) => isIt(sent.url)));
    const tab = await until('the tab', async () => (await it.tabs()).find((other) => isIt(other.url)));
    const { referer, cookie, origin } = request.headers;
    const place =
      tab.id === start.id
        ? 'here'
        : tab.windowId !== start.windowId
          ? 'window'
          : tab.active
            ? 'tab'
            : 'background';
    return {
      method: request.method,
      query: new URL(request.url).search,
      body: request.body,
      referer,
      cookie,
      origin,
      place,
    };
  }

  const LINK = '<a id="at" href="URL">Sign in</a>';
  const form = (control) =>
    `<form method="post" action="URL"><input name="user" value="ann">${control}</form>`;
  test.each([
    ['Control on a link', LINK, holding(CONTROL)],
    ['Shift on a link', LINK, holding('Shift')],
    ['the middle button', LINK, (page) => page.click('#at', { button: 'middle' })],
    ['Control on a link without a Referer', LINK.replace('href', 'rel="noreferrer" href'), holding(CONTROL)],
    [
      'Control on a submit button',
      form('<button id="at" name="go" value="1">Send</button>'),
      holding(CONTROL),
    ],
    [
      'an image button',
      form(`<input id="at" type="image" name="map" alt="Send" width="80" height="40" src="${PIXEL}">`),
      (page) => page.click('#at', { offset: { x: 31, y: 17 } }),
    ],
    [
      "a button's label",
      form('<button id="go" name="go" value="1">Send</button><label id="at" for="go">Send it</label>'),
      click,
    ],
  ])('for %s', async (_, body, act) => {
    const real = await outcome(body, act, HONEST);
    expect(real.cookie).toBeUndefined();
    expect(await outcome(body, act, DANGER)).toEqual(real);
  });
});

describe('the guard asks about', () => {
  test.each([
    ['a password field inside a link', `<a href="${DANGER}"><input id="at" type="password"></a>`],
    [
      'a dialog form whose button posts it',
      `<form method="dialog" action="${DANGER}"><button id="at" formmethod="post">Send</button></form>`,
    ],
    [
      "a GET form whose fields replace its action's query",
      `<form action="https://www.google.com/url?q=https://www.example.com/"><input type="hidden" name="q" value="${DANGER}"><button id="at">Send</button></form>`,
    ],
    [
      'a GET form whose button holds the address',
      `<form action="https://www.google.com/url"><button id="at" name="q" value="${DANGER}">Send</button></form>`,
    ],
    [
      'a form in a closed shadow tree',
      `<div id="at" style="width:fit-content"><template shadowrootmode="closed"><form action="${DANGER}"><button>Send</button></form></template></div>`,
    ],
    ['a fragment that carries an address', '<a id="at" href="/go#to=//3325256713">Sign in</a>'],
    ...(isFirefox ? [['a MathML link', `<math><mtext id="at" href="${DANGER}">Sign in</mtext></math>`]] : []),
  ])('%s', async (_, body) => {
    const page = await it.open(body);
    await it.expectBadge(page, '1');
    await page.click('#at');
    await it.expectQuestion(page);
    expect(page.url()).toContain('/inbox/');
  });

  test('a link that warned, and is given an opaque redirector on mouse down', async () => {
    const page = await it.open(`<a id="at" href="${DANGER}" onmousedown="this.href = '/out/7'">Sign in</a>`);
    await pointAt(page, '#at');
    await it.expectCard(page);
    await page.mouse.down();
    await it.expectBadge(page, '');
    await page.mouse.up();
    expect((await it.expectQuestion(page)).text).toContain('account-check.example');
    await it.press(page, 'Open anyway');
    await expect.poll(() => page.url()).toBe('https://mail.example.org/out/7');
  });
});

testOnce('pointing at a link has it judged afresh, which wakes the worker', async () => {
  const page = await it.open('<a id="at" href="https://www.example.com/">Home</a>');
  await it.expectQuiet(page, 1);
  await it.control.evaluate(() =>
    chrome.runtime.onMessage.addListener(({ type }) => void (window.heard = type)),
  );
  await it.driver.stopWorker();
  await pointAt(page, '#at');
  await expect.poll(() => it.control.evaluate('window.heard')).toBe('score');
});

testOnce('what a person types in a search box is no part of its address', async () => {
  const page = await it.open(
    `<form action="/search"><input id="at" name="q" value="${DANGER}"><button>Search</button></form>`,
  );
  await it.expectQuiet(page, 1);
  await page.click('button');
  await expect.poll(() => page.url()).toContain('/search?q=https');
});

test.each([
  ['has two fields and no button', '<input id="at"><input>'],
  ['has a disabled button', '<input id="at"><button disabled>Send</button>'],
  ['lacks a required value', '<input id="at" required>'],
])('Enter is not asked about in a form that %s', async (_, controls) => {
  const page = await it.open(`<form action="${DANGER}">${controls}</form>`);
  await it.expectBadge(page, '1');
  await page.click('#at');
  expect(await navigatesOn(page, () => page.keyboard.press('Enter'))).toBe(false);
  expect(await it.question(page)).toBeUndefined();
  expect(it.proxy.requests.filter((url) => url.startsWith(DANGER))).toEqual([]);
});

test('Enter sends an honest form with no question', async () => {
  const page = await it.open(`<form action="/find"><input id="at"></form> <a href="${DANGER}">Sign in</a>`);
  await it.expectBadge(page, '1');
  await page.click('#at');
  expect(await navigatesOn(page, () => page.keyboard.press('Enter'))).toBe(true);
  expect(await it.question(page)).toBeUndefined();
});

test.each([
  [
    'closes on any press or focus outside it',
    '<div id="panel">FORM</div>',
    `for (const type of ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'click', 'focusin'])
      (/up$/.test(type) ? document : window).addEventListener(type, ({ target }) => target instanceof Element && !panel.contains(target) && panel.remove(), true)`,
  ],
  [
    'is a popover',
    '<div id="panel" popover>FORM</div>',
    'panel.showPopover(); panel.ontoggle = ({ newState }) => newState === "closed" && panel.remove()',
  ],
])("a form survives the question in a page's panel that %s", async (_, panel, script) => {
  const form = `<form action="${DANGER}"><input name="q" value="1"><button id="at">Send</button></form>`;
  const page = await it.open(`${panel.replace('FORM', form)}<script>${script}</script>`);
  await it.expectBadge(page, '1');
  await page.click('#at');
  await it.press(page, 'Open anyway');
  await expect.poll(() => page.url()).toBe(`${DANGER}?q=1`);
});

test('the second half of a double click neither answers nor moves the focus', async () => {
  const page = await it.open(`<a id="at" style="position:fixed;inset:0" href="${DANGER}">Sign in</a>`);
  await it.expectBadge(page, '1');
  await page.click('#at');
  const { x, y } = (await it.expectQuestion(page)).buttons['Open anyway'];
  await page.keyboard.press('Escape');
  expect(await navigatesOn(page, () => page.mouse.click(x + 9, y + 9, { count: 2, delay: 60 }))).toBe(false);
  expect(await it.question(page)).toMatchObject({ focused: 'Go back' });
  expect(it.proxy.requests).not.toContain(DANGER);
});
