import { describe, expect, test } from 'vitest';
import { CAUTION, DANGER, testOnce, useBrowser, WARNING } from './harness';

const it = useBrowser();
const LITTLE_KNOWN = 'https://quietharbourbakery.example/wp/';
const rolesOn = async (page) => (await it.overlays(page)).map(({ role }) => role);
const expectRoles = (page, ...roles) => expect.poll(() => rolesOn(page)).toEqual(roles);
const openTitled = (title, url = LITTLE_KNOWN) =>
  it.open(`<!doctype html><title>${title}</title><p>Hello`, { url, whole: true });

describe('a dangerous page', () => {
  test('is stopped, says who stops it, and counts once however many links it has', async () => {
    const page = await it.open('<a href="/a">A</a> <button id="at" onclick="window.used = true">B</button>', {
      url: DANGER,
    });
    const { text, focused, buttons } = await it.expectQuestion(page);
    expect([text.split('\n')[0], focused]).toEqual([WARNING, 'Leave']);
    expect(Object.keys(buttons)).toEqual([
      'Leave',
      'Go to paypal.com',
      'Inspect',
      'I know this site',
      'Continue anyway',
    ]);
    expect(
      await it.driver.overlays(
        page.mainFrame(),
        `(root) => JSON.stringify(root.querySelector('.sender').textContent)`,
      ),
    ).toEqual(['Whereto']);
    await it.expectBadge(page, '1');

    // Neither Escape nor a click beside the question is an answer.
    await page.keyboard.press('Escape');
    await page.click('#at');
    await expectRoles(page, 'alertdialog');
    expect(await page.evaluate('window.used')).toBeUndefined();
  });

  test('goes on after "Continue anyway", for that site in that tab', async () => {
    const page = await it.open('', { url: DANGER });
    await it.press(page, 'Continue anyway');
    await expectRoles(page);
    await it.stopWorkerAfterAnswer(page);
    await page.goto(`${DANGER}/2`);
    await it.untilChecked(page);
    expect(await rolesOn(page)).toEqual([]);
    await it.expectBadge(page, '1');
    await it.expectQuestion(await it.open('', { url: DANGER }));
  });

  testOnce('keeps both of two answers that reach the worker together', async () => {
    const page = await it.open('');
    await it.control.evaluate(async (url) => {
      const [{ id }] = await chrome.tabs.query({ url });
      const func = () =>
        Promise.all(
          ['stop', 'notice'].map((waiver) =>
            chrome.runtime.sendMessage({ type: 'waive', waivers: [waiver], site: 'account-check.example' }),
          ),
        );
      await chrome.scripting.executeScript({ target: { tabId: id }, func });
    }, page.url());
    await page.goto(DANGER);
    await it.untilChecked(page);
    await it.expectBadge(page, '1');
    expect(await rolesOn(page)).toEqual([]);
  });

  test.each(['', 'target="_blank"'])('is not asked about twice after "Open anyway" (%s)', async (target) => {
    const mail = await it.open(`<a id="link" ${target} href="${DANGER}">Sign in</a>`);
    await it.expectBadge(mail, '1');
    await mail.click('#link');
    await it.press(mail, 'Open anyway');
    const page = await it.pageAt(DANGER);
    await it.untilChecked(page);
    await expectRoles(page, 'alert');
  });

  test('is not asked about twice if the worker has stopped while the question was open', async () => {
    const mail = await it.open(`<a id="link" href="${DANGER}">Sign in</a>`);
    await it.expectBadge(mail, '1');
    await mail.click('#link');
    await it.expectQuestion(mail);
    await it.driver.stopWorker();
    await it.press(mail, 'Open anyway');
    const page = await it.pageAt(DANGER);
    await it.untilChecked(page);
    await expectRoles(page, 'alert');
  });

  test.each([
    ['document.write', `document.open(); document.write('<p>Again'); document.close()`],
    ['innerHTML', `document.documentElement.innerHTML = '<p>Again'`],
    [
      'a later modal dialog',
      `document.body.appendChild(Object.assign(document.createElement('dialog'), { textContent: 'Again', style: 'width:100vw;height:100vh;max-width:none;max-height:none' })).showModal()`,
    ],
    ['a blob: copy', `location = URL.createObjectURL(new Blob(['<p>Again'], { type: 'text/html' }))`],
  ])('stays stopped through %s', async (_, script) => {
    const page = await it.open('<p>Sign in', { url: DANGER });
    await it.expectQuestion(page);
    await page.evaluate(`void setTimeout(() => { ${script} })`);
    await expect.poll(() => page.evaluate('document.body.textContent').catch(() => '')).toContain('Again');
    await expect
      .poll(() => it.overlays(page))
      .toMatchObject([{ isOnTop: true, text: expect.stringContaining(WARNING) }]);
    await it.press(page, 'Continue anyway');
    await expectRoles(page);
  });

  test('has the blank window that it writes into stopped too', async () => {
    const opener = await it.open(
      `<button id="at" onclick="window.open().document.write('<p id=copy>Sign in')">Go</button>`,
      { url: DANGER },
    );
    await it.press(opener, 'Continue anyway');
    await opener.click('#at');
    const findCopy = async () => {
      for (const page of await it.driver.browser.pages())
        if (await page.$('#copy').catch(() => null)) return page;
    };
    await expect.poll(findCopy).toBeDefined();
    await it.expectCard(await findCopy());
  });
});

describe('a page that calls itself a brand', () => {
  test('gets the notice, which can be dismissed for the site, and the badge and the popup count it', async () => {
    const page = await openTitled('Lloyds Bank - Welcome to Internet Banking');
    await it.expectCard(page, 'This looks like Lloyds Bank');
    const [{ role, buttons }] = await it.overlays(page);
    expect([role, Object.keys(buttons)]).toEqual([
      'alert',
      ['Leave', 'Go to lloydsbank.com', 'Inspect', 'I know this site', 'Dismiss'],
    ]);
    await it.expectBadge(page, '1');
    await it.press(page, 'Dismiss');
    await page.reload();
    await it.untilChecked(page);
    expect(await rolesOn(page)).toEqual([]);
    await it.expectBadge(page, '1');
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('.findings')).toContain('calls itself Lloyds Bank in its title');
  });

  testOnce('is warned about from when it does so, and until it stops', async () => {
    const page = await openTitled('Loading');
    await it.untilChecked(page);
    await page.evaluate(() => void (document.title = 'MetaMask'));
    await expectRoles(page, 'alert');
    await it.expectBadge(page, '1');
    await page.evaluate(() => void (document.title = 'Our bread'));
    await expectRoles(page);
    await it.expectBadge(page, '');
  });

  testOnce.each([
    ['Leave', 'https://mail.example.org/start'],
    ['Go to netflix.com', 'https://netflix.com/'],
  ])('goes on "%s" in the notice', async (button, end) => {
    const page = await it.open('', { url: 'https://mail.example.org/start' });
    it.proxy.serve(LITTLE_KNOWN, '<title>Netflix</title>');
    await page.goto(LITTLE_KNOWN);
    await it.press(page, button);
    await expect.poll(async () => (await it.tabs()).find(({ active }) => active).url).toBe(end);
  });

  testOnce('is explained by the inspector as it is by the notice', async () => {
    await it.press(await openTitled('Netflix'), 'Inspect');
    const inspector = await it.ownPage('inspector.html');
    await expect.poll(() => inspector.evaluate('document.body.innerText')).toContain('calls itself Netflix');
  });

  testOnce('has "Leave" first in the popup, where trust must be confirmed', async () => {
    const page = await openTitled('Netflix');
    await expectRoles(page, 'alert');
    const popup = await it.popup(page);
    const choices = () => popup.texts('.page-choices button');
    await expect.poll(choices).toEqual(['Leave', 'Go to netflix.com', 'Trust quietharbourbakery.example']);
    await popup.click('.page-choices button', 'Trust');
    await expect.poll(() => popup.texts('.question button')).toEqual(['Cancel', 'Yes, trust it']);
    expect(await it.stored()).toBeUndefined();
    await popup.click('.question button', 'Yes');
    await expectRoles(page);
    await it.expectBadge(page, '');
    await popup.click('.confirmation button', 'Undo');
    await popup.click('.page-choices button', 'Leave');
    await expect.poll(async () => (await it.tabs()).map(({ url }) => url)).not.toContain(LITTLE_KNOWN);
  });
});

testOnce.each([
  [{}, CAUTION, ['alert']],
  [{ guardCautions: true }, CAUTION, ['alertdialog']],
  [{ hoverCard: 'never' }, CAUTION, []],
  [{ hoverCard: 'never' }, DANGER, ['alertdialog']],
  [{ clickGuard: false }, DANGER, ['alert']],
  [{ clickGuard: false, hoverCard: 'never' }, DANGER, []],
])('with %j, %s shows %j', async (settings, url, roles) => {
  await it.store(settings);
  const page = await it.open('', { url });
  await it.untilChecked(page);
  await it.expectBadge(page, '1');
  expect(await rolesOn(page)).toEqual(roles);
});

testOnce.each(['pausedSites', 'trustedSites'])(
  'the question goes when its site is put among the %s',
  async (list) => {
    const page = await it.open('', { url: DANGER });
    await it.expectQuestion(page);
    await it.store({ [list]: ['account-check.example'] });
    await expectRoles(page);
  },
);
