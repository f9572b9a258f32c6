import { describe, expect, test } from 'vitest';
import { navigatesOn, pointAt } from './actions';
import { DANGER, html, testOnce, useBrowser } from './harness';
import { expectTypesFreely, FORM, LITTLE_KNOWN, titled, valueOf } from './sign-in';
import { MESSAGE } from './webmail';

const it = useBrowser();
const BILLING = 'https://netflix-billing.example/login';

describe('on a page whose address warns', () => {
  test.each([BILLING, DANGER])('%s asks at the password field, and nothing is typed', async (url) => {
    const page = await it.open(
      `${FORM}<script>window.keys = ''; onkeydown = ({ key }) => void (keys += key)</script>`,
      { url },
    );
    await it.press(page, url === DANGER ? 'Continue anyway' : 'Dismiss');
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

  testOnce('typing on, through a space and Enter, is no answer', async () => {
    const page = await it.open(FORM, { url: BILLING });
    await it.expectBadge(page, '1');
    await page.click('#secret');
    await it.expectQuestion(page);
    expect(await navigatesOn(page, () => page.keyboard.type('correct horse\n', { delay: 30 }))).toBe(false);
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

    await it.stopWorkerAfterAnswer(page);
    await page.goto(BILLING);
    await expectTypesFreely(it, page);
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

  testOnce('the real site takes its place', async () => {
    const page = await it.open(FORM, { url: BILLING });
    await page.click('#secret');
    await it.press(page, 'Go to netflix.com');
    await expect.poll(() => page.url()).toBe('https://netflix.com/');
  });

  test.each([
    ['a field with autofocus', '<input id="secret" type="password" autofocus>', false],
    ['the user name of a first step', '<input id="secret" type="email"><button>Next</button>', true],
    [
      'an editable element drawn as dots',
      '<div id="secret" contenteditable style="-webkit-text-security:disc">x</div>',
      true,
    ],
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
    await it.untilChecked(page);
    await page.mouse.click(20, 10);
    await it.press(page, 'Continue anyway');
    await expect.poll(() => page.frames()[1].evaluate(() => document.hasFocus())).toBe(true);
    await page.keyboard.type('hunter2');
    expect(await valueOf(page.frames()[1])).toBe('hunter2');
  });

  testOnce.each([{ clickGuard: false }, { trustedSites: ['netflix-billing.example'] }])(
    'nothing is asked with %j',
    async (settings) => {
      await it.store(settings);
      await expectTypesFreely(it, await it.open(FORM, { url: BILLING }));
    },
  );

  testOnce('nothing is asked while the site is paused', async () => {
    await it.store({ pausedSites: ['netflix-billing.example'] });
    const page = await it.open(FORM, { url: BILLING });
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('.unchecked-notice')).toContain('paused');
    await popup.close();
    await page.type('#secret', 'hunter2');
    expect([await valueOf(page), await it.card(page)]).toEqual(['hunter2', '']);
  });

  test('no key gets into a field that appears while the worker is stopped', async () => {
    const page = await it.open('', { url: BILLING });
    await it.untilChecked(page);
    await it.driver.stopWorker();
    await page.evaluate(() => {
      document.body.innerHTML = '<div>Card number</div><div><input id="secret" type="tel"></div>';
      document.getElementById('secret').focus();
    });
    await page.keyboard.type('4111111111');
    expect(await valueOf(page)).toBe('');
    await it.expectQuestion(page);
  });
});

describe('on a page whose address says nothing', () => {
  testOnce.each([
    [LITTLE_KNOWN, titled('Log in to your PayPal account'), 'This looks like PayPal'],
    [
      'https://quietharbour.pages.dev/',
      titled('Login', '<h1><img alt="Netflix"></h1>'),
      'shows the logo of Netflix',
    ],
  ])("%s asks if it poses as a brand's sign-in", async (url, body, text) => {
    const page = await it.open(body, { url, whole: true });
    await page.click('#secret');
    expect((await it.expectQuestion(page)).text).toContain(text);
  });

  testOnce.each([
    [LITTLE_KNOWN, titled('Log in', '<h1>Your orders</h1><button>Sign in with Google</button>')],
    [LITTLE_KNOWN, titled('Login', '<footer><h2>Facebook</h2></footer>')],
    [LITTLE_KNOWN, titled('Login', '<button><img alt="Google"></button><h1>Sign in</h1>')],
    [LITTLE_KNOWN, titled('Sign in · GitLab')],
    [
      LITTLE_KNOWN,
      titled('Checkout - Quiet Harbour', '<img alt="PayPal" width="99" height="30"><h1>Confirm payment</h1>'),
    ],
  ])('%s is left alone (%#)', async (url, body) =>
    expectTypesFreely(it, await it.open(body, { url, whole: true })),
  );

  testOnce.each(['https://192.168.0.7/', 'https://www.theguardian.com/'])(
    '%s is not even read',
    async (url) => {
      const page = await it.open(titled('Log in to your PayPal account'), { url, whole: true });
      await expectTypesFreely(it, page, false);
      const told = await it.control.evaluate(async (address) => {
        const [{ id }] = await chrome.tabs.query({ url: address });
        return chrome.tabs.sendMessage(id, { type: 'own-page' }, { frameId: 0 });
      }, url);
      expect(told ?? null).toBeNull();
    },
  );

  testOnce.each([
    [
      'a recovery phrase',
      titled('Restore').replace(FORM, '<textarea id="secret" placeholder="Recovery phrase"></textarea>'),
      LITTLE_KNOWN,
      'Never type a recovery phrase',
    ],
    [
      'a bare sign-in with dead links',
      titled('Sign in', '<a href="#">Help</a>'.repeat(20)),
      'https://harbour-joinery.pages.dev/',
      'Most of its links lead nowhere.',
    ],
  ])('%s says nothing on arrival, and asks at the field', async (_, body, url, text) => {
    const page = await it.open(body, { url, whole: true });
    await it.untilChecked(page);
    expect([await it.card(page), await it.badge(page)]).toEqual(['', '']);
    await page.click('#secret');
    expect((await it.expectQuestion(page)).text).toContain(text);
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('header .chip')).toBe('Caution');
  });

  testOnce('a title that changes once the field has focus counts', async () => {
    const page = await it.open(titled('Welcome'), { url: LITTLE_KNOWN, whole: true });
    await expectTypesFreely(it, page);
    await page.evaluate(() => void (document.title = 'Sign in - chase.com'));
    expect((await it.expectQuestion(page)).text).toContain('This looks like Chase');
  });

  test('a field in a frame is asked about for what the page around it comes to say', async () => {
    const page = await it.open(`<iframe srcdoc="<input id=secret type=password>"></iframe>`, {
      url: LITTLE_KNOWN,
    });
    await it.untilChecked(page);
    await page.frames()[1].click('#secret');
    await page.evaluate(() => void (document.title = 'Netflix'));
    expect((await it.expectQuestion(page)).text).toContain("Don't type a password");
  });

  test("a guess at a person's own site shows nothing until they use the field", async () => {
    await it.store({ protectedSites: ['quillfeather.example'] });
    const page = await it.open(titled('Sign in to Quillfeather'), { url: LITTLE_KNOWN, whole: true });
    await page.focus('#secret');
    await it.untilChecked(page);
    expect(await it.question(page)).toBeUndefined();
    await page.keyboard.type('h');
    await it.expectQuestion(page);
    expect(await valueOf(page)).toBe('');
  });
});

test('a password form that is not encrypted says so, on a card that covers none of its controls', async () => {
  const page = await it.open(FORM.replace('<button', '<br><br><button').replace('260px', '0'), {
    url: 'http://quietharbourbakery.example/',
  });
  await it.expectBadge(page, '1');
  await pointAt(page, '#secret');
  await it.expectCard(page, 'This form is not encrypted.');
  const { bottom } = await page.$eval('#send', (button) => button.getBoundingClientRect().toJSON());
  expect((await it.overlays(page))[0].box.y).toBeGreaterThan(bottom);
});
