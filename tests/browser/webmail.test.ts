import axe from 'axe-core';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { pointAt } from './actions';
import { CAUTION, DANGER, testOnce, useBrowser } from './harness';
import { isInPane, nested, openWebmail } from './webmail';

const it = useBrowser();
const link = (attributes = '') => `<a id="link" href="${DANGER}" ${attributes}>Sign in</a>`;
const openedTabs = async () => (await it.tabs()).filter(({ url }) => url === DANGER);

async function expectCardUnder(page, { x, y }) {
  await it.expectCard(page);
  await expect
    .poll(async () => {
      const [{ box }] = await it.overlays(page);
      return box.y > y && box.y < y + 40 && box.x <= x && x <= box.x + box.width;
    })
    .toBe(true);
}

describe('in a tall frame', () => {
  test.each([
    ['near its top', 0, null],
    ['far down', 1500, null],
    ['with no scripts', 0, 'allow-popups'],
  ])('the question is in view %s, and nothing scrolls', async (_, scrolled, sandbox) => {
    const mail = await openWebmail(
      it,
      `<div style="height:${scrolled + 20}px"></div>${link('target="_blank"')}`,
      { height: 2600, sandbox },
    );
    await it.expectBadge(mail.page, '1');
    await mail.page.$eval('#pane', (pane, top) => void (pane.scrollTop = top), scrolled);
    const before = await mail.corner();
    await mail.click(20, scrolled + 30);
    const { box } = await it.expectQuestion(mail.frame);
    expect((await mail.corner()).y).toBe(before.y);
    expect(await isInPane(mail.page, box, before)).toBe(true);
    await it.press(mail.page, 'Open anyway', before);
    await expect.poll(openedTabs).toHaveLength(1);
  });

  test("a card at the window's bottom edge stays on screen", async () => {
    const mail = await openWebmail(it, `<div id="gap"></div>${link()}`, { height: 2600 });
    const top = (await mail.page.$eval('#pane', (pane) => pane.clientHeight)) - 30;
    await mail.frame.$eval('#gap', (gap, height) => void (gap.style.height = `${height}px`), top);
    await it.expectBadge(mail.page, '1');
    await mail.point(20, top + 10);
    await it.expectCard(mail.frame);
    await expect
      .poll(async () => isInPane(mail.page, (await it.overlays(mail.frame))[0].box, await mail.corner()))
      .toBe(true);
  });

  test('the question follows the scrolling', async () => {
    const mail = await openWebmail(it, link(), { height: 2600 });
    await it.expectBadge(mail.page, '1');
    await mail.click(20, 10);
    await it.expectQuestion(mail.frame);
    await mail.page.$eval('#pane', (pane) => void (pane.scrollTop = 900));
    await expect
      .poll(async () => isInPane(mail.page, (await it.question(mail.frame)).box, await mail.corner()))
      .toBe(true);
  });

  test('of which only a strip is in view, the top frame asks', async () => {
    const mail = await openWebmail(it, link(), { height: 2600, above: 520 });
    await it.expectBadge(mail.page, '1');
    await mail.click(20, 10);
    expect(await it.expectQuestion(mail.page)).toMatchObject({ focused: 'Go back' });
  });
});

describe('in a short frame', () => {
  test.each([null, ''])('the card is beside the link, with sandbox %j', async (sandbox) => {
    const mail = await openWebmail(it, `<span style="margin-left:150px">${link()}</span>`, {
      above: 90,
      sandbox,
    });
    await it.expectBadge(mail.page, '1');
    await expectCardUnder(mail.page, await mail.point(170, 10));
    await mail.page.mouse.move(50, 400);
    await expect.poll(() => it.card(mail.page)).toBe('');
  });

  test('inside another, the card is beside the link', async () => {
    it.proxy.serve('https://quote.example.com/', nested(link()));
    const mail = await openWebmail(
      it,
      '<iframe src="https://quote.example.com/" style="margin:10px 60px;border:0;height:24px"></iframe>',
      { height: 60 },
    );
    await it.expectBadge(mail.page, '1');
    await expectCardUnder(mail.page, await mail.point(80, 19));
  });

  test('a double click before any card has come asks once, and "Open anyway" opens the link', async () => {
    const mail = await openWebmail(it, link('target="_blank"'));
    await it.expectBadge(mail.page, '1');
    await sleep(300);
    await it.driver.stopWorker();
    const { x, y } = await mail.corner();
    await mail.page.mouse.click(x + 20, y + 10, { count: 2 });
    await it.expectQuestion(mail.page);
    await sleep(300);
    await it.press(mail.page, 'Open anyway');
    await expect.poll(openedTabs).toHaveLength(1);
  });

  test('the question goes with its frame', async () => {
    const mail = await openWebmail(it, link());
    await it.expectBadge(mail.page, '1');
    await mail.click(20, 10);
    await it.expectQuestion(mail.page);
    await mail.page.$eval('iframe', (frame) => frame.remove());
    await expect.poll(() => it.question(mail.page)).toBeUndefined();
  });

  test('Escape goes back, and the link has the focus', async () => {
    const mail = await openWebmail(it, link());
    await it.expectBadge(mail.page, '1');
    await mail.click(20, 10);
    await it.expectQuestion(mail.page);
    await mail.page.keyboard.press('Escape');
    await expect
      .poll(() => mail.frame.evaluate(() => document.hasFocus() && document.activeElement.id))
      .toBe('link');
    await mail.page.keyboard.press('Enter');
    await it.expectQuestion(mail.page);
  });

  const FORM = `<form method="post" target="_blank" action="${DANGER}"><button name="go" value="1">Sign in</button></form>`;
  test.each([
    ['target=_top', link('target="_top"'), null, 'GET'],
    ['a named target', link('target="other"'), null, 'GET'],
    ['target=_blank in a sandbox', link('target="_blank"'), 'allow-popups', 'GET'],
    ['a form with _blank', FORM, null, 'POST'],
  ])('"Open anyway" opens %s after the person has taken their time', async (_, body, sandbox, method) => {
    const mail = await openWebmail(it, body, { sandbox });
    await it.expectBadge(mail.page, '1');
    await mail.click(20, 10);
    await it.expectQuestion(mail.page);
    // A press counts as the person's gesture for five seconds.
    await sleep(5300);
    await it.press(mail.page, 'Open anyway');
    await expect.poll(openedTabs).toHaveLength(1);
    await expect
      .poll(() => it.proxy.received.filter(({ url }) => url === DANGER))
      .toMatchObject([{ method, headers: { 'sec-fetch-site': 'cross-site' } }]);
    await expect.poll(() => mail.page.url() === DANGER).toBe(body.includes('_top'));
  });
});

describe('the badge', () => {
  test.each([0, 3000])(
    'leaves out a message that the page hides, with its link %i px down',
    async (above) => {
      const { page } = await openWebmail(it, `<div style="height:${above}px"></div>${link()}`, {
        height: above + 40,
      });
      await it.expectBadge(page, '1');
      await page.evaluate(() => void (document.getElementById('message').hidden = true));
      await it.expectBadge(page, '');
      await page.evaluate(() => void (document.getElementById('message').hidden = false));
      await it.expectBadge(page, '1');
    },
  );

  test('leaves out links that a style hides', async () => {
    const page = await it.open(
      `<div id="old">${link()}</div><div style="visibility:hidden">${link()}</div><a style="display:contents" href="${CAUTION}">Photos</a>`,
    );
    await it.expectBadge(page, '2');
    await page.addStyleTag({ content: '#old { display: none }' });
    await it.expectBadge(page, '1');
  });
});

describe('a card', () => {
  test("takes one Escape, and leaves the page's dialog for the next", async () => {
    const page = await it.open(
      `<dialog><input>${link()}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    );
    const isOpen = () => page.$eval('dialog', (dialog) => dialog.open);
    await pointAt(page, '#link');
    await it.expectCard(page);
    await page.keyboard.press('Escape');
    await expect.poll(() => it.card(page)).toBe('');
    expect(await isOpen()).toBe(true);
    await page.keyboard.press('Escape');
    await expect.poll(isOpen).toBe(false);
  });

  test("in a frame takes the Escape that is pressed in the page's search box", async () => {
    const script = `window.escapes = 0; onkeydown = onkeyup = () => escapes++`;
    const mail = await openWebmail(it, link(), { height: 2600, script });
    await mail.page.click('#search');
    await mail.point(20, 10);
    await it.expectCard(mail.frame);
    // The top frame hears of the card a moment after it is drawn. Until then the key is still the page's.
    const eventsOfOnePress = async () => {
      await mail.page.evaluate('escapes = 0');
      await mail.page.keyboard.press('Escape');
      return mail.page.evaluate('escapes');
    };
    await expect.poll(eventsOfOnePress).toBe(0);
    await expect.poll(() => it.card(mail.frame)).toBe('');
  });

  test('gets out of the way of typing inside a link in an editor', async () => {
    const page = await it.open(`<div contenteditable>Dear Ann, ${link()}</div>`);
    await page.click('#link');
    await it.expectCard(page);
    await page.keyboard.type('ning', { delay: 60 });
    expect(await page.$eval('#link', ({ textContent }) => textContent)).toContain('ning');
    expect(await it.card(page)).toBe('');
  });
});

describe('on a small screen', () => {
  test('the notice moves off the focused field', async () => {
    const page = await it.open('<input id="town" style="width:300px">', { url: CAUTION });
    await page.setViewport({ width: 400, height: 700 });
    await it.expectCard(page, 'This looks like Facebook');
    await page.keyboard.press('Tab');
    const { bottom } = await page.$eval('#town', (field) => field.getBoundingClientRect().toJSON());
    await expect.poll(async () => (await it.overlays(page))[0].box.y).toBeGreaterThan(bottom);
  });

  test('the question opens at its headline, with its default button in view', async () => {
    const page = await it.open(link());
    await page.setViewport({ width: 360, height: 240 });
    await it.expectBadge(page, '1');
    await page.click('#link');
    const { headline, buttons } = await it.expectQuestion(page);
    expect(headline.y).toBeGreaterThan(8);
    expect(buttons['Go back'].y).toBeGreaterThan(headline.y + headline.height);
    expect(buttons['Go back'].y + buttons['Go back'].height).toBeLessThan(240);
  });
});

testOnce("a sender's name that webmail shows as a link is judged against its address", async () => {
  const page = await it.open(
    '<a id="from" href="mailto:billing8841@gmail.com">PayPal Billing</a> <a href="mailto:chase@gmail.com">Chase</a>',
  );
  await it.expectBadge(page, '1');
  await pointAt(page, '#from');
  await it.expectCard(page, 'This looks like PayPal');
});

testOnce.each([
  ['card', (page) => pointAt(page, '#link'), undefined, 'alert'],
  ['question about a link', (page) => page.click('#link'), undefined, 'alertdialog'],
  [
    'question about a password',
    (page) => it.press(page, 'Dismiss').then(() => page.click('#password')),
    CAUTION,
    'alertdialog',
  ],
  ['question on arrival', () => undefined, DANGER, 'alertdialog'],
  ['notice', () => undefined, CAUTION, 'alert'],
])('axe-core finds nothing in the %s', async (_, act, url, role) => {
  const page = await it.open(
    `<main><h1>Mail</h1>${link()} <input id="password" type="password" aria-label="Password"></main>`,
    { url },
  );
  await expect.poll(() => it.badge(page)).not.toBe('');
  await act(page);
  await expect.poll(() => it.overlays(page)).toMatchObject([{ role }]);
  // axe-core looks only into open shadow roots.
  await it.driver.overlays(
    page.mainFrame(),
    `(root) => (Object.defineProperty(root.host, 'shadowRoot', { value: root }), 'null')`,
  );
  await page.evaluate(axe.source);
  const { passes, violations } = JSON.parse(
    await page.evaluate(`axe.run(':root > div').then(JSON.stringify)`),
  );
  expect(passes.map(({ id }) => id)).toContain('role-img-alt');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
