import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { until } from '../../scripts/browser/until';
import { pointAt, navigatesOn } from './actions';
import { DANGER, isFirefox, useBrowser } from './harness';
import { openWebmail } from './webmail';

const it = useBrowser();

describe('the card names the site that the click goes to', () => {
  const LINK = 'https://link.example/';
  const FORM = 'https://form.example/';

  test.each([
    [
      'an action of white space under a base',
      '<base href="https://base.example/"><form action=" "><button id="at">Send</button></form>',
    ],
    [
      'a submit button inside a link',
      `<form action="${FORM}"><a href="${LINK}"><button id="at">Send</button></a></form>`,
    ],
    [
      'a submit input inside a link',
      `<a href="${LINK}"><form action="${FORM}"><input id="at" type="submit"></form></a>`,
    ],
    [
      'a plain button inside a link',
      `<form action="${FORM}"><a href="${LINK}"><button id="at" type="button">Go</button></a></form>`,
    ],
    ['a button with no form inside a link', `<a href="${LINK}"><button id="at">Go</button></a>`],
  ])('for %s', async (_, body) => {
    await it.store({ hoverCard: 'all' });
    const page = await it.open(body);
    const start = page.url();
    await pointAt(page, '#at');
    const card = await until('the card', () => it.card(page));
    await page.click('#at');
    await expect.poll(() => page.url()).not.toBe(start);
    expect(card).toContain(`Goes to ${new URL(page.url()).hostname.replace(/^mail\./, '')}\n`);
  });
});

describe('no click gets past the guard', () => {
  test.each([
    [
      'a GET form whose action ends in a space',
      `<form action="https://www.google.com/url "><input type="hidden" name="q" value="${DANGER}"><button id="at">Send</button></form>`,
    ],
    [
      'a dangerous form whose button is inside an honest link',
      `<form action="${DANGER}"><a href="/help"><button id="at">Send</button></a></form>`,
    ],
    [
      'a false address in front of words that are moved off the page',
      '<a href="https://account-check.example/"><span id="at">paypal.com</span><span style="position:absolute;left:-600px"> is where our long story about nothing begins</span></a>',
    ],
    ...(isFirefox
      ? []
      : [
          [
            'an editable link that a style makes live again',
            `<a id="at" contenteditable style="-webkit-user-modify:read-only" href="${DANGER}">Sign in</a>`,
          ],
        ]),
    [
      'an SVG link in an editor',
      `<div contenteditable><svg><a href="${DANGER}"><text id="at" y="20">Sign in</text></a></svg></div>`,
    ],
  ])('on %s', async (_, body) => {
    const page = await it.open(body);
    await it.expectBadge(page, '1');
    await page.click('#at');
    await it.expectQuestion(page);
    expect(page.url()).toContain('/inbox/');
  });

  test.each([
    ['that is not valid', '<input required><button id="at">Send</button>', ''],
    ['that the page does not send', '<button id="at">Send</button>', 'onsubmit="return false"'],
    ['whose button is disabled', '<button id="at" disabled>Send</button>', ''],
  ])('through the button of a form %s, inside a dangerous link', async (_, controls, attributes) => {
    const page = await it.open(
      `<a href="${DANGER}"><form action="/send" ${attributes}>${controls}</form></a> <a id="next" href="/next">Next</a>`,
    );
    await it.expectBadge(page, '1');
    expect(await navigatesOn(page, () => page.click('#at'))).toBe(false);
    expect(it.proxy.requests).not.toContain(DANGER);
  });
});

test('a middle click on a button inside a dangerous link is held, and then follows the link', async () => {
  const page = await it.open(
    `<form action="/send"><a href="${DANGER}"><button id="at">Send</button></a></form>`,
  );
  await it.expectBadge(page, '1');
  await page.click('#at', { button: 'middle' });
  await it.expectQuestion(page);
  expect(it.proxy.requests).not.toContain(DANGER);
  await it.press(page, 'Open anyway');
  await expect.poll(() => it.proxy.requests).toContain(DANGER);
  expect(it.proxy.requests.filter((url) => url.includes('/send'))).toEqual([]);
});

test('a middle click in a short frame opens its tab behind, however long the person takes', async () => {
  const mail = await openWebmail(it, `<a href="${DANGER}">Sign in</a>`);
  await it.expectBadge(mail.page, '1');
  await mail.click(20, 10, { button: 'middle' });
  await it.expectQuestion(mail.page);
  // A press counts as the person's gesture for five seconds.
  await sleep(5300);
  await it.press(mail.page, 'Open anyway');
  await expect
    .poll(async () => (await it.tabs()).filter(({ url }) => url === DANGER))
    .toMatchObject([{ active: false }]);
});

describe('a base that the CSP blocks is reported as blocked', () => {
  const headers = { 'content-security-policy': "base-uri 'none'" };
  const LINK = '<a href=next>Next</a>';

  test.each([
    ['in the page itself', `<base href="https://paypal.com.account-check.example/">${LINK}`],
    ['in a srcdoc frame', `<iframe srcdoc="<base href=https://mail.example.org/other/>${LINK}"></iframe>`],
    ['in a srcdoc frame, with a relative address', `<iframe srcdoc="<base href=other/>${LINK}"></iframe>`],
    [
      'in a srcdoc frame, with an address that only climbs',
      `<iframe srcdoc="<base href=../>${LINK}"></iframe>`,
    ],
    [
      'after pushState',
      `<base href="/other/">${LINK}<script>history.pushState(null, '', '/moved/on')</script>`,
    ],
  ])('%s', async (_, body) => {
    const page = await it.open(body, { headers, url: 'https://mail.example.org/one/two/' });
    await it.expectQuiet(page, 1);
    const popup = await it.popup(page, 'base');
    await expect
      .poll(() => popup.text('#panel'))
      .toContain('Content Security Policy (base-uri) blocks this <base>');
    expect(it.takeErrors().filter((error) => !error.includes('base-uri'))).toEqual([]);
  });
});

test('a base that only climbs is in force in a srcdoc frame where no CSP blocks it', async () => {
  const page = await it.open('<iframe srcdoc="<base href=../><a href=next>Next</a>"></iframe>', {
    url: 'https://mail.example.org/a/b/c.html',
  });
  await it.expectQuiet(page, 1);
  const popup = await it.popup(page, 'base');
  await expect.poll(() => popup.text('#panel')).toContain('Written as ../');
  expect(await popup.text('#panel')).not.toContain('Content Security Policy');
});
