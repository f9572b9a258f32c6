import { describe, expect, test } from 'vitest';
import { html, isFirefox, useBrowser } from './harness';
import { expectTypesFreely, FORM, valueOf } from './sign-in';

const it = useBrowser();
const SHORT = 'https://bit.ly/3xYz';
const WAITING = 'https://quietmeadow.example/wait';
const GATE = 'https://quietharbourbakery.example/';
const SIGN_IN = 'https://quietharbourbakery.example/signin';

const activeAddress = async () => (await it.tabs()).find(({ active }) => active).url;
const forwarding = (to, delay) =>
  html(
    `Please wait<script>onpageshow = () => setTimeout(() => (location.href = '${to}'), ${delay})</script>`,
  );

/** A link that says only "Netflix" warns of nothing until a field asks for a secret. */
async function follow(first, attributes = '') {
  it.proxy.serve(SHORT, { status: 302, body: '', headers: { location: first } });
  it.proxy.serve(SIGN_IN, html(FORM));
  const mail = await it.open(`<a id="link" ${attributes} href="${SHORT}">Netflix</a>`);
  const start = mail.url();
  await mail.click('#link');
  return start;
}

async function expectAskedAtSignIn() {
  const page = await it.pageAt(SIGN_IN);
  await page.bringToFront();
  await it.untilChecked(page);
  await page.click('#secret');
  await page.keyboard.type('hunter2');
  expect((await it.expectQuestion(page)).text).toContain('This looks like Netflix');
  expect(await valueOf(page)).toBe('');
  return page;
}

describe('past a shortener and a page that says "Please wait"', () => {
  test.each([
    ['after a while', forwarding(SIGN_IN, 1500)],
    ['as soon as it shows', forwarding(SIGN_IN, 0)],
    ['by a refresh', html('Please wait', `<meta http-equiv="refresh" content="1;url=${SIGN_IN}">`)],
  ])('and forwards %s, "Leave" ends where the person clicked', async (_, waiting) => {
    it.proxy.serve(WAITING, waiting);
    const start = await follow(WAITING);
    await it.press(await expectAskedAtSignIn(), 'Leave');
    await expect.poll(activeAddress).toBe(start);
  });

  test('"Leave" closes a tab that the link opened, and shows the one that it was in', async () => {
    it.proxy.serve(WAITING, forwarding(SIGN_IN, 300));
    const start = await follow(WAITING, 'target="_blank"');
    const page = await expectAskedAtSignIn();
    // The tab closes before the driver hears that the click is over.
    await it.press(page, 'Leave').catch(() => undefined);
    await expect.poll(async () => (await it.tabs()).map(({ url }) => url)).not.toContain(SIGN_IN);
    expect(await activeAddress()).toBe(start);
  });

  test('an idle click on the waiting page does not shed the promise', async () => {
    it.proxy.serve(
      WAITING,
      html(
        `Please wait<script>onclick = () => { hasClick = true; setTimeout(() => (location = '${SIGN_IN}'), 1000) }</script>`,
      ),
    );
    const start = await follow(WAITING);
    const page = await it.pageAt(WAITING);
    // A page takes clicks only once it has been drawn.
    await expect
      .poll(() => page.mouse.click(300, 300).then(() => page.evaluate('window.hasClick')))
      .toBe(true);
    await it.press(await expectAskedAtSignIn(), 'Leave');
    await expect.poll(activeAddress).toBe(start);
  });

  test('going back to the waiting page does not shed the promise', async () => {
    it.proxy.serve(WAITING, forwarding(`${SIGN_IN}`, 500));
    await follow(WAITING);
    const page = await it.pageAt(SIGN_IN);
    await it.untilChecked(page);
    await page.evaluate(() => void setTimeout(() => history.back()));
    await it.pageAt(WAITING);
    await expectAskedAtSignIn();
  });
});

describe('"Verify you are human" before the sign-in', () => {
  test.each([
    ['a button', `<button id="verify" onclick="location = '${SIGN_IN}'">Verify you are human</button>`],
    ['a link into a new tab', `<a id="verify" target="_blank" href="${SIGN_IN}">Verify you are human</a>`],
  ])('as %s keeps the promise, with the worker stopped, and "Leave" goes past it', async (_, control) => {
    it.proxy.serve(GATE, html(control));
    const start = await follow(GATE);
    const gate = await it.pageAt(GATE);
    await it.untilChecked(gate);
    await it.driver.stopWorker();
    await gate.click('#verify');
    await it.press(await expectAskedAtSignIn(), 'Leave').catch(() => undefined);
    await expect.poll(activeAddress).toBe(start);
  });
});

test('the trail has where the tab started, the link, and each address on the way', async () => {
  it.proxy.serve(WAITING, forwarding(SIGN_IN, 300));
  const start = await follow(WAITING);
  await it.untilChecked(await it.pageAt(SIGN_IN));
  const { id } = (await it.tabs()).find(({ url }) => url === SIGN_IN);
  expect((await it.control.evaluate(() => chrome.storage.session.get()))[`trail${id}`].latest).toMatchObject({
    start: { tabId: id, address: start },
    link: { text: 'Netflix' },
    stops: [SHORT, WAITING, SIGN_IN],
  });
});

test.each([
  [
    'type an address',
    // The driver's own navigation counts as typed only in Chromium.
    (page) =>
      isFirefox
        ? it.driver.inBrowserWindow(`gURLBar.focus(); gURLBar.value = '${SIGN_IN}'; gURLBar.handleCommand()`)
        : page.goto(SIGN_IN),
  ],
  [
    'scroll before the page moves on',
    async (page) => {
      await page.mouse.move(99, 99);
      await expect.poll(() => it.scriptsIn(page, 'top')).toContain('link-checks');
      await page.evaluate(`onwheel = () => setTimeout(() => (location = '${SIGN_IN}'), 300)`);
      await page.mouse.wheel({ deltaY: 99 });
    },
  ],
])('a promise does not follow a person to another site if they %s', async (_, goOn) => {
  it.proxy.serve(WAITING, html('Ten films to watch<div style="height:3000px"></div>'));
  await follow(WAITING);
  const page = await it.pageAt(WAITING);
  await it.untilChecked(page);
  await goOn(page);
  await it.untilChecked(await it.pageAt(SIGN_IN));
  await expectTypesFreely(it, page);
});

test('"Leave" empties a tab that has nowhere to go back to', async () => {
  const url = 'https://netflix-billing.example/';
  await it.control.evaluate((address) => void chrome.tabs.create({ url: address }), url);
  await it.press(await it.pageAt(url), 'Leave');
  await expect.poll(async () => (await it.tabs()).map((tab) => tab.url)).not.toContain(url);
  expect(await it.tabs()).toHaveLength(2);
});
