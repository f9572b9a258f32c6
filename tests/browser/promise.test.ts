import { describe, expect, test } from 'vitest';
import { html, testOnce, useBrowser } from './harness';

const it = useBrowser();
const SHORT = 'https://bit.ly/3xYz';
const TRACKER = 'https://click.e.fernwoodgoods.example/r/8a7b6c';
const LANDING = 'https://quietharbourbakery.example/parcel';
const BROKEN = 'The link that you opened said dhl.com, but it has led to quietharbourbakery.example.';

const redirect = (from, location) => it.proxy.serve(from, { status: 302, body: '', headers: { location } });
const openMail = (href, text = 'dhl.com', attributes = '') =>
  it.open(`<a id="link" rel="noreferrer" ${attributes} href="${href}">${text}</a>`);

/** A key tells the page that it is no hop, so any promise is judged by the next check. */
async function expectQuietAt(url) {
  const page = await it.pageAt(url);
  await it.untilChecked(page);
  await page.keyboard.press('Shift');
  await it.untilChecked(page);
  expect(await it.card(page)).toBe('');
}

describe('"dhl.com" through a shortener that ends at a little-known site is a danger', () => {
  test.each([
    ['in the same tab', '', {}],
    ['in a new tab', 'target="_blank"', {}],
    ['after a middle click', '', { button: 'middle' }],
  ])('%s', async (_, attributes, options) => {
    redirect(SHORT, LANDING);
    await (await openMail(SHORT, 'dhl.com', attributes)).click('#link', options);
    const page = await it.pageAt(LANDING);
    await page.bringToFront();
    expect((await it.expectQuestion(page)).text).toContain(`This is not DHL. It may be a scam.\n${BROKEN}`);
    await it.expectBadge(page, '1');
  });

  test("from a message's frame, with the worker stopped", async () => {
    redirect(SHORT, LANDING);
    const mail = await it.open(`<iframe srcdoc="<a id=link target=_top href=${SHORT}>dhl.com</a>"></iframe>`);
    await it.expectQuiet(mail, 1);
    await it.driver.stopWorker();
    // A person holds the button down for a moment, and a real shortener takes longer still to answer.
    await mail.frames()[1].click('#link', { delay: 500 });
    await it.expectCard(await it.pageAt(LANDING), BROKEN);
  });

  test('for as long as the tab stays on that site', async () => {
    redirect(SHORT, LANDING);
    const page = await openMail(SHORT);
    await page.click('#link');
    await it.expectCard(await it.pageAt(LANDING), BROKEN);
    await page.goto(`${LANDING}/2`);
    await it.expectCard(page, BROKEN);
    it.proxy.serve('https://www.example.com/', html(`<a id="link" href="${LANDING}/3">Bread</a>`));
    await page.goto('https://www.example.com/');
    await page.click('#link');
    await expectQuietAt(`${LANDING}/3`);
  });
});

describe.each([
  ['a script', (to) => html(`<script>location.replace('${to}')</script>`)],
  [
    'a script that takes its time',
    (to) => html(`Redirecting<script>setTimeout(() => (location = '${to}'), 1500)</script>`),
  ],
])("a tracker's own page that forwards by %s is a hop", (_, forwarding) => {
  /** Tells the test if anything of ours is put on the page. */
  const TELLTALE = `<script>new MutationObserver(() => document.querySelector(':root > div') && fetch('/shown')).observe(document.documentElement, { childList: true })</script>`;

  test('on the way to the site that was named', async () => {
    it.proxy.serve(TRACKER, forwarding('https://www.dhl.com/') + TELLTALE);
    it.proxy.serve('https://www.dhl.com/', html('<a href="/track">Track</a>'));
    await (await openMail(TRACKER)).click('#link');
    await it.expectQuiet(await it.pageAt('https://www.dhl.com/'), 1);
    expect(it.proxy.requests.filter((url) => url.endsWith('/shown'))).toEqual([]);
  });

  testOnce('on the way to another', async () => {
    it.proxy.serve(TRACKER, forwarding(LANDING));
    await (await openMail(TRACKER)).click('#link');
    await it.expectCard(await it.pageAt(LANDING), BROKEN);
  });
});

testOnce(
  "a call in a brand's name is a caution on a page that says nothing, and a danger on one that poses as the brand",
  async () => {
    redirect(SHORT, LANDING);
    for (const [title, role] of [
      ['Welcome', 'alert'],
      ['Netflix', 'alertdialog'],
    ]) {
      it.proxy.serve(LANDING, `<title>${title}</title>`);
      const page = await openMail(SHORT, 'Update your Netflix payment');
      await page.click('#link');
      await expect
        .poll(() => it.overlays(page).catch(() => []))
        .toMatchObject([{ role, text: expect.stringContaining('quietharbourbakery') }]);
      await page.close();
    }
    it.proxy.serve(LANDING, html('Elsewhere'));
  },
);

testOnce.each([
  ['names nobody', SHORT, 'Track your parcel'],
  [
    'goes to the site that it names, which has moved',
    'https://www.fernwood.example/',
    'www.fernwood.example',
  ],
])('a link that %s promises nothing', async (_, href, text) => {
  redirect(href, LANDING);
  await (await openMail(href, text)).click('#link');
  await expectQuietAt(LANDING);
});

test('a click that the page holds back to count it keeps its promise', async () => {
  redirect(SHORT, LANDING);
  const mail = await openMail(
    SHORT,
    'dhl.com',
    `onclick="setTimeout(() => (location = this.href), 1200); return false"`,
  );
  await mail.click('#link');
  await it.expectCard(await it.pageAt(LANDING), BROKEN);
});

test('a link that opens a tab leaves no promise for where its own page goes next', async () => {
  redirect(SHORT, 'https://www.dhl.com/');
  await (
    await openMail(SHORT, 'dhl.com', `target="_blank" onclick="setTimeout(() => (location = '${LANDING}'))"`)
  ).click('#link');
  await it.pageAt('https://www.dhl.com/');
  await (await it.pageAt(LANDING)).bringToFront();
  await expectQuietAt(LANDING);
});

test('a click that leads nowhere leaves no promise for the next navigation', async () => {
  const mail = await it.open(
    `<a id="link" href="${SHORT}" onclick="return false">dhl.com</a> <button onclick="location = '${LANDING}'">Bakery</button>`,
  );
  await mail.click('#link');
  await mail.click('button', { delay: 400 });
  await expectQuietAt(LANDING);
});

test('no key gets into a field on a page that may yet be a hop', async () => {
  redirect(SHORT, LANDING);
  it.proxy.serve(
    LANDING,
    html('<input type="password">', '<meta http-equiv="refresh" content="99;url=/on">'),
  );
  await (await openMail(SHORT)).click('#link');
  const page = await it.pageAt(LANDING);
  await it.untilChecked(page);
  await page.type('input', 'hunter2');
  await it.expectCard(page, BROKEN);
  expect(await page.$eval('input', ({ value }) => value)).toBe('');
  it.proxy.serve(LANDING, html('Elsewhere'));
});

testOnce("a blog's link to its own page about a site promises nothing", async () => {
  const page = await it.open('<a id="link" href="/tag/7">dhl.com</a>', { url: `${LANDING}/blog` });
  await page.click('#link');
  await expectQuietAt('https://quietharbourbakery.example/tag/7');
});
