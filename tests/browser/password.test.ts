import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { DANGER, html, useBrowser } from './harness';
import { MESSAGE } from './webmail';

const it = useBrowser();
const BILLING = 'https://netflix-billing.example/login';
const LITTLE_KNOWN = 'https://quietharbourbakery.example/wp/';
const FORM =
  '<form method="post" action="/post" style="margin-top:260px"><input id="user" name="user"><input id="secret" name="secret" type="password"><button id="send">Send</button></form>';
const valueOf = (where) => where.$eval('#secret', ({ value }) => value);
const titled = (title, body = '') =>
  `<!doctype html><meta charset="utf-8"><title>${title}</title>${body}${FORM}`;

/** The worker answers a frame's sign-in checks in order. So once a later one is answered, the frame's own has been. */
const untilChecked = (page) =>
  it.control.evaluate(async (url) => {
    const tab = (await chrome.tabs.query({})).findLast((candidate) => candidate.url === url);
    const func = () =>
      chrome.runtime.sendMessage({
        type: 'check-sign-in',
        page: document.URL,
        title: '',
        heading: '',
        logo: '',
      });
    await chrome.scripting.executeScript({ target: { tabId: tab.id, allFrames: true }, func });
  }, page.url());

async function expectTypesFreely(page) {
  await page.click('#secret');
  await untilChecked(page);
  await page.keyboard.type('hunter2');
  expect(await valueOf(page)).toBe('hunter2');
  expect(await it.question(page)).toBeUndefined();
}

describe('on a page whose address warns', () => {
  test.each([BILLING, DANGER])('%s asks at the password field, and nothing is typed', async (url) => {
    const page = await it.open(
      `${FORM}<script>window.keys = ''; onkeydown = ({ key }) => void (keys += key)</script>`,
      { url },
    );
    await it.expectBadge(page, '1');
    await page.type('#user', 'ann');
    expect(await it.question(page)).toBeUndefined();
    await page.keyboard.press('Tab');
    await page.keyboard.type('hunter2');
    expect(await it.expectQuestion(page)).toMatchObject({
      focused: 'Leave',
      text: expect.stringContaining("Don't type a password"),
    });
    expect([await valueOf(page), await page.evaluate('keys')]).toEqual(['', 'annTab']);
  });

  test('typing on, through a space and Enter, is no answer', async () => {
    const page = await it.open(FORM, { url: BILLING });
    await it.expectBadge(page, '1');
    await page.click('#secret');
    await it.expectQuestion(page);
    await page.keyboard.type('correct horse\n', { delay: 30 });
    await sleep(200);
    expect(await it.question(page)).toMatchObject({ focused: 'Leave' });
  });

  test('Escape is no answer, but "Continue anyway" holds for the site in this tab', async () => {
    const page = await it.open(FORM, { url: BILLING });
    await page.click('#secret');
    await it.expectQuestion(page);
    await page.keyboard.press('Escape');
    await page.keyboard.type('x');
    await page.click('#secret');
    await it.press(page, 'Continue anyway');
    await page.keyboard.type('hunter2');
    await page.keyboard.press('Enter');
    await expect
      .poll(
        () =>
          it.proxy.received.find(({ method, url }) => method === 'POST' && url.endsWith('.example/post'))
            ?.body,
      )
      .toBe('user=&secret=hunter2');

    await it.driver.stopWorker();
    await page.goto(BILLING);
    await expectTypesFreely(page);
    const other = await it.open(FORM, { url: BILLING });
    await other.click('#secret');
    await it.expectQuestion(other);
  });

  test('"Leave" goes back past all the pages of the site', async () => {
    const page = await it.open(`<a id="link" href="${BILLING}">Pay</a>`);
    const start = page.url();
    it.proxy.serve(
      BILLING,
      html(`${FORM}<script>history.pushState(null, '', '/2'); history.pushState(null, '', '/3')</script>`),
    );
    await Promise.all([page.waitForNavigation(), page.click('#link')]);
    await page.click('#secret');
    await it.expectQuestion(page);
    await page.keyboard.press('Enter');
    await expect.poll(async () => (await it.tabs()).find(({ active }) => active).url).toBe(start);
  });

  test('"Leave" empties a tab that has nowhere to go back to', async () => {
    it.proxy.serve(BILLING, html(FORM));
    const opener = await it.open(`<a id="link" target="_blank" href="${BILLING}">Pay</a>`);
    await opener.click('#link');
    const findPage = async () => (await it.driver.browser.pages()).find((page) => page.url() === BILLING);
    await expect.poll(findPage).toBeDefined();
    const page = await findPage();
    await page.waitForSelector('#secret');
    await page.click('#secret');
    await it.press(page, 'Leave');
    await expect.poll(async () => (await it.tabs()).map(({ url }) => url)).not.toContain(BILLING);
  });

  test('the real site takes its place', async () => {
    const page = await it.open(FORM, { url: BILLING });
    await page.click('#secret');
    await it.press(page, 'Go to netflix.com');
    await expect.poll(() => page.url()).toBe('https://netflix.com/');
  });

  test.each([
    ['a field with autofocus', '<input id="secret" type="password" autofocus>', false],
    ['a card number', '<input id="secret" autocomplete="cc-number">', true],
    ['a card number known by its label', '<label>Kartennummer <input id="secret"></label>', true],
    ['a text field named as a password', '<input id="secret" name="password">', true],
    [
      'a card number known by the text in front',
      '<div>Card number</div><input id="secret" type="tel">',
      true,
    ],
    ['a text field drawn as dots', '<input id="secret" style="-webkit-text-security:disc">', true],
    [
      'a field in a closed shadow tree',
      '<span id="secret"><template shadowrootmode="closed"><input type="password"></template></span>',
      true,
    ],
  ])('asks at %s', async (_, body, needsClick) => {
    const page = await it.open(body, { url: BILLING });
    if (needsClick) await page.click('#secret');
    await it.expectQuestion(page);
  });

  test('a form that was filled without focus is not sent', async () => {
    const page = await it.open(FORM.replace('type="password"', 'type="password" value="hunter2"'), {
      url: BILLING,
    });
    await it.expectBadge(page, '1');
    await page.click('#send');
    await it.expectQuestion(page);
    expect(it.proxy.requests).not.toContain('https://netflix-billing.example/post');
  });

  test('the question comes back if the page removes it', async () => {
    const page = await it.open(FORM, { url: BILLING });
    await page.click('#secret');
    await it.expectQuestion(page);
    await page.evaluate(
      () => (document.querySelector(':root > div').remove(), document.getElementById('secret').focus()),
    );
    await page.keyboard.type('abc');
    await expect.poll(() => it.question(page)).toMatchObject({ isOnTop: true });
    expect(await valueOf(page)).toBe('');
  });

  test("a tall frame's card makes way for the question", async () => {
    it.proxy.serve(DANGER, FORM.replace('margin-top:260px', ''));
    const page = await it.open(
      `<iframe src="${DANGER}" style="position:fixed;inset:0;border:0;width:700px;height:320px"></iframe>`,
    );
    await it.expectBadge(page, '1');
    const frame = page.frames()[1];
    const { x, y } = await frame.$eval('#secret', (field) => field.getBoundingClientRect().toJSON());
    for (const step of [4, 5]) await page.mouse.move(x + step, y + 5);
    await it.expectCard(frame, 'account-check.example');
    await page.mouse.click(x + 5, y + 5);
    await it.expectQuestion(page);
    await expect.poll(() => it.card(frame)).toBe('');
  });

  test.each([
    ['the page', BILLING, MESSAGE],
    ['the frame', undefined, BILLING],
  ])('a field in a frame is asked about in the top frame if %s warns', async (_, url, source) => {
    it.proxy.serve(source, '<body style="margin:0"><input id="secret" type="password">');
    const page = await it.open(
      `<iframe src="${source}" style="position:fixed;inset:0;border:0;height:30px"></iframe>`,
      { url },
    );
    await sleep(500);
    await page.mouse.click(20, 10);
    await it.press(page, 'Continue anyway');
    await expect.poll(() => page.frames()[1].evaluate(() => document.hasFocus())).toBe(true);
    await page.keyboard.type('hunter2');
    expect(await valueOf(page.frames()[1])).toBe('hunter2');
  });

  test.each([
    { clickGuard: false },
    { trustedSites: ['netflix-billing.example'] },
    { pausedSites: ['netflix-billing.example'] },
  ])('nothing is asked with %j', async (settings) => {
    await it.store(settings);
    await expectTypesFreely(await it.open(FORM, { url: BILLING }));
  });
});

describe('on a page whose address says nothing', () => {
  test.each([
    [
      LITTLE_KNOWN,
      titled('Log in to your PayPal account'),
      'This is quietharbourbakery.example, not paypal.com',
    ],
    [
      'https://quietharbour.pages.dev/',
      titled('Login', '<h1><img alt="Netflix"></h1>'),
      'as the sign-in of Netflix',
    ],
  ])("%s asks if it poses as a brand's sign-in", async (url, body, text) => {
    const page = await it.open(body, { url, whole: true });
    await page.click('#secret');
    expect((await it.expectQuestion(page)).text).toContain(text);
  });

  test.each([
    [LITTLE_KNOWN, titled('Log in', '<h1>Your orders</h1><button>Sign in with Google</button>')],
    [LITTLE_KNOWN, titled('Login', '<footer><h2>Facebook</h2></footer>')],
    [LITTLE_KNOWN, titled('Login', '<button><img alt="Google"></button><h1>Sign in</h1>')],
    [LITTLE_KNOWN, titled('Sign in · GitLab')],
    ['https://192.168.0.7/', titled('Log in to your PayPal account')],
  ])('%s is left alone', async (url, body) => expectTypesFreely(await it.open(body, { url, whole: true })));

  test("a guess at a person's own site shows nothing until they use the field", async () => {
    await it.store({ protectedSites: ['quillfeather.example'] });
    const page = await it.open(titled('Sign in to Quillfeather'), { url: LITTLE_KNOWN, whole: true });
    await page.focus('#secret');
    await untilChecked(page);
    expect(await it.question(page)).toBeUndefined();
    await page.keyboard.type('h');
    await it.expectQuestion(page);
    expect(await valueOf(page)).toBe('');
  });
});

describe('the notice on a dangerous page survives', () => {
  test.each([
    ['document.write', `document.open(); document.write('<p>Again'); document.close()`],
    ['innerHTML', `document.documentElement.innerHTML = '<p>Again'`],
    [
      'a later modal dialog',
      `document.body.appendChild(Object.assign(document.createElement('dialog'), { style: 'width:100vw;height:100vh;max-width:none;max-height:none' })).showModal()`,
    ],
    ['a blob: copy', `location = URL.createObjectURL(new Blob(['<p>Again'], { type: 'text/html' }))`],
  ])('%s', async (_, script) => {
    const page = await it.open('<p>Sign in', { url: DANGER });
    await it.expectCard(page, 'This is account-check.example');
    await page.evaluate(`void setTimeout(() => { ${script} })`);
    await sleep(400);
    await expect
      .poll(() => it.overlays(page))
      .toMatchObject([{ isOnTop: true, text: expect.stringContaining('not paypal.com') }]);
    await it.press(page, 'Dismiss');
    await expect.poll(() => it.card(page)).toBe('');
  });
});

test('a blank window that a dangerous page writes into gets the notice too', async () => {
  const opener = await it.open(
    `<button id="at" style="margin-top:300px" onclick="window.open().document.write('<p id=copy>Sign in')">Go</button>`,
    { url: DANGER },
  );
  await opener.click('#at');
  const findCopy = async () => {
    for (const page of await it.driver.browser.pages())
      if (await page.$('#copy').catch(() => null)) return page;
  };
  await expect.poll(findCopy).toBeDefined();
  await it.expectCard(await findCopy(), 'This is account-check.example');
});
