import { describe, expect, test } from 'vitest';
import { pointAt } from './actions';
import { CAUTION, DANGER, ESTABLISHED, html, useBrowser } from './harness';

const it = useBrowser();
const LINK = `<a id=link href=${DANGER}>Sign in</a>`;
const SIZE = 'width="600" height="320" style="position:absolute;left:0;top:0;border:0"';
const FRAME_BODY = `<body style=margin:0><a id=link style=display:block;width:99px;height:30px href=${DANGER}>Sign in</a>`;

describe('links in frames', () => {
  const write = `const inner = frames[0].document; inner.open(); inner.write('${FRAME_BODY}'); inner.close()`;
  const blob = `URL.createObjectURL(new Blob(['${FRAME_BODY}'], { type: 'text/html' }))`;
  test.each([
    ['a cross-origin frame', `<iframe ${SIZE} src="https://widget.example.net/"></iframe>`],
    [
      'a sandboxed frame without scripts',
      `<iframe ${SIZE} sandbox src="https://widget.example.net/"></iframe>`,
    ],
    ['a srcdoc frame', `<iframe ${SIZE} srcdoc="${FRAME_BODY}"></iframe>`],
    ['a sandboxed srcdoc frame', `<iframe ${SIZE} sandbox srcdoc="${FRAME_BODY}"></iframe>`],
    ['a data: frame', `<iframe ${SIZE} src="data:text/html,${FRAME_BODY}"></iframe>`],
    ['a blob: frame', `<iframe ${SIZE} id="at"></iframe><script>at.src = ${blob}</script>`],
    ['an object', `<object ${SIZE} type="text/html" data="https://widget.example.net/"></object>`],
    [
      'an about:blank frame',
      `<iframe ${SIZE}></iframe><script>onload = () => (frames[0].document.documentElement.innerHTML = '${FRAME_BODY}')</script>`,
    ],
    ['a written frame', `<iframe ${SIZE}></iframe><script>onload = () => { ${write} }</script>`],
    ['a frame written while the page loads', `<iframe ${SIZE}></iframe><script>${write}</script>`],
  ])('are counted, warn and are guarded in %s', async (_, body) => {
    it.proxy.serve('https://widget.example.net/', FRAME_BODY);
    const page = await it.open(body);
    await it.expectBadge(page, '1');
    // A frame in another process takes pointer events only once it has been drawn.
    let step = 0;
    await expect
      .poll(() => page.mouse.move(20 + (step++ % 2), 15).then(() => it.card(page.frames()[1])))
      .toContain('account-check.example');
    await page.mouse.click(20, 15);
    await it.expectQuestion(page);
    expect(it.proxy.requests).not.toContain(DANGER);
  });

  test('are held on the first touch of a frame that has no card or question yet, with the worker stopped', async () => {
    const page = await it.open(`<iframe ${SIZE} sandbox="allow-popups" srcdoc="${FRAME_BODY}"></iframe>`, {
      url: ESTABLISHED,
    });
    await it.expectBadge(page, '1');
    expect([await it.scriptsIn(page, 'top'), await it.scriptsIn(page, 'child')]).toEqual([
      [],
      ['link-checks'],
    ]);
    await it.driver.stopWorker();
    await page.mouse.click(20, 15);
    await it.expectQuestion(page);
    expect(it.proxy.requests).not.toContain(DANGER);
  });

  test('are counted once their frame has been on screen, or the popup has asked', async () => {
    const frame = `<div style="height:3000px"></div><iframe srcdoc="${LINK}"></iframe>`;
    const page = await it.open(`<a href="${CAUTION}">Photos</a>${frame}${frame}`);
    await it.expectBadge(page, '1');
    await page.$eval('iframe', (first) => first.scrollIntoView());
    await it.expectBadge(page, '2');
    await it.popup(page);
    await it.expectBadge(page, '3');
  });

  test('add up in the badge and the popup, and leave both with their frame', async () => {
    it.proxy.serve('https://widget.example.net/two', html(`${LINK} <a href="/">Home</a>`));
    const page = await it.open(
      `<a href="${CAUTION}">Photos</a><iframe src="https://widget.example.net/two"></iframe><iframe srcdoc="${LINK}"></iframe>`,
    );
    await it.expectBadge(page, '3');
    const popup = await it.popup(page, 'links');
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 4 3 warnings');
    await page.$eval('iframe', (frame) => frame.remove());
    await it.expectBadge(page, '2');
    await expect.poll(() => popup.texts('.link-title')).toEqual(['Sign in', 'Photos']);
    await page.$eval('iframe', (frame) => void (frame.srcdoc = 'Gone'));
    await it.expectBadge(page, '1');
  });

  test('are not excused by a frame whose own address is deceptive', async () => {
    it.proxy.serve(DANGER, html('<a href="/next">Next</a>'));
    await it.expectBadge(await it.open(`<iframe src="${DANGER}"></iframe>`), '1');
  });
});

describe('links in shadow trees', () => {
  const attach = (mode, inside) =>
    `<script>window.root = host.attachShadow({ mode: '${mode}' }); root.innerHTML = '${inside}'</script>`;

  test.each([
    ['an open tree', `<div id="host" style="width:fit-content"></div>${attach('open', LINK)}`],
    ['a closed tree', `<div id="host" style="width:fit-content"></div>${attach('closed', LINK)}`],
    [
      'a closed tree inside another',
      `<div id="host" style="width:fit-content"></div>${attach('closed', '<div></div>')}<script>root.firstChild.attachShadow({ mode: 'closed' }).innerHTML = '${LINK}'</script>`,
    ],
    [
      'a declarative tree',
      `<div id="host" style="width:fit-content"><template shadowrootmode="closed">${LINK}</template></div>`,
    ],
    [
      'a slot',
      `<div id="host" style="width:fit-content">${LINK}</div>${attach('closed', '<b><slot></slot></b>')}`,
    ],
    [
      'a closed tree, around slotted text that lies',
      `<div id="host" style="width:fit-content">paypal.com</div>${attach('closed', '<a href="https://account-check.example/"><slot></slot></a>')}`,
    ],
    [
      'a closed tree, around a slotted element',
      `<div id="host" style="width:fit-content"><b>Sign in</b></div>${attach('closed', `<a href="${DANGER}"><slot></slot></a>`)}`,
    ],
  ])('warn, are counted and are guarded in %s', async (_, body) => {
    const page = await it.open(body);
    const { x, y } = await pointAt(page, '#host');
    await it.expectCard(page);
    await it.expectBadge(page, '1');
    await page.mouse.click(x, y);
    await expect.poll(() => it.overlays(page)).toMatchObject([{ role: 'alertdialog' }]);
  });

  test('warn as Tab moves between them, are guarded on Enter, and are followed when they change', async () => {
    const page = await it.open(
      `<input id="start"><div id="host"></div>${attach('closed', `<a href="/">Home</a> ${LINK}`)}`,
    );
    await page.click('#start');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await it.expectCard(page);
    await page.keyboard.press('Enter');
    await expect.poll(() => it.overlays(page)).toMatchObject([{ role: 'alertdialog' }]);
    await page.evaluate(`root.firstChild.href = '${CAUTION}'`);
    await it.expectBadge(page, '2');
  });

  test('are found at once in a childless element, and in any other by the popup', async () => {
    const tree = `<template shadowrootmode="closed">${LINK}</template>`;
    const page = await it.open(`<my-card>${tree}</my-card><div>${tree}</div><p>${tree}Text</p>`);
    await it.expectBadge(page, '2');
    await it.popup(page);
    await it.expectBadge(page, '3');
  });

  test('are found under the pointer when their element is defined by a later script', async () => {
    const page = await it.open(`<late-card id="at"></late-card> <a href="${CAUTION}">Photos</a>`);
    await it.expectBadge(page, '1');
    await page.evaluate(
      `customElements.define('late-card', class extends HTMLElement { constructor() { super(); this.attachShadow({ mode: 'closed' }).innerHTML = '${LINK}' } })`,
    );
    await pointAt(page, '#at');
    await it.expectBadge(page, '2');
  });
});

describe('other kinds of link', () => {
  const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

  test.each([
    ['an SVG link', `<svg><a href="${DANGER}"><rect id="at" width="80" height="20"/></a></svg>`],
    ['an xlink:href', `<svg><a xlink:href="${DANGER}"><rect id="at" width="80" height="20"/></a></svg>`],
    [
      'an area',
      `<img id="at" src="${PIXEL}" width="80" height="80" usemap="#map"><map name="map"><area shape="default" href="${DANGER}"></map>`,
    ],
    ['a form', `<form action="${DANGER}"><button id="at">Send</button></form>`],
    ['a formaction', `<form action="/save"><button id="at" formaction="${DANGER}">Send</button></form>`],
  ])('%s is counted and warns', async (_, body) => {
    const page = await it.open(body);
    await it.expectBadge(page, '1');
    await pointAt(page, '#at');
    await it.expectCard(page);
  });

  test('an animated SVG link is read as it stands', async () => {
    const page = await it.open(
      `<svg><a href="/honest"><set attributeName="href" to="${DANGER}"/><rect id="at" width="80" height="20"/></a></svg>`,
    );
    await page.waitForFunction(() => document.querySelector('a').href.animVal !== '/honest');
    await pointAt(page, '#at');
    await it.expectCard(page);
  });

  test('a changed xlink:href is read again when it is pointed at', async () => {
    const page = await it.open(
      `<svg><a xlink:href="${DANGER}"><rect id="at" width="80" height="20"/></a></svg>`,
    );
    await it.expectBadge(page, '1');
    await page.$eval('a', (link) => link.setAttributeNS('http://www.w3.org/1999/xlink', 'href', '/honest'));
    await pointAt(page, '#at');
    await it.expectBadge(page, '');
  });

  test('a form that gains a password field and posts unencrypted warns on that field', async () => {
    const page = await it.open('<form><input name="user"></form>', {
      url: 'http://shop.example.com/login',
      head: '<base href="https://secure.example.com/">',
    });
    await page.$eval('form', (form) =>
      form.insertAdjacentHTML('beforeend', '<input id="at" type="password">'),
    );
    await it.expectBadge(page, '1');
    await pointAt(page, '#at');
    await it.expectCard(page, 'Your password would be sent unprotected');
  });

  test('a password form that posts to another site is only a note', async () => {
    const page = await it.open('<form action="https://idp.example.net/"><input type="password"></form>');
    await it.expectQuiet(page, 1);
    const popup = await it.popup(page, 'links');
    await popup.click('.link-title', 'Password form');
    await expect
      .poll(() => popup.text('.link-detail'))
      .toContain('sends the password to another site, example.net');
  });
});
