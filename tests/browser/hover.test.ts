import { describe, expect, test } from 'vitest';
import { pointAt } from './actions';
import { CAUTION, DANGER, ESTABLISHED, html, testOnce, useBrowser, WARNING } from './harness';

const it = useBrowser();
const LINK = `<a id="link" href="${DANGER}">Sign in</a>`;

async function expectInViewport(page) {
  const { width, height } = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  await expect
    .poll(async () => {
      const [{ box }] = await it.overlays(page);
      return (
        box.width > 200 &&
        box.height > 50 &&
        box.x >= 0 &&
        box.y >= 0 &&
        box.x + box.width <= width &&
        box.y + box.height <= height
      );
    })
    .toBe(true);
}

async function expectUnder(page, { x, y }) {
  await it.expectCard(page);
  await expectInViewport(page);
  await expect
    .poll(async () => {
      const [{ box }] = await it.overlays(page);
      return box.y > y && box.y < y + 60 && box.x <= x && x <= box.x + box.width;
    })
    .toBe(true);
}

describe('the hover card', () => {
  test('names the real site beside the link, as an alert, and goes when the pointer does', async () => {
    const page = await it.open(LINK);
    await expectUnder(page, await pointAt(page, '#link'));
    expect(await it.overlays(page)).toMatchObject([
      {
        role: 'alert',
        text: `${WARNING}\nThe address starts with "paypal.com" to look official, but it belongs to whoever runs account-check.example.\nDon't sign in or pay here. Go to paypal.com yourself.\npaypal.com.account-check.example`,
      },
    ]);
    await page.mouse.move(500, 400);
    await expect.poll(() => it.card(page)).toBe('');
  });

  testOnce('shows for caution too, and the badge counts both levels', async () => {
    const page = await it.open(`${LINK} <a id="other" href="${CAUTION}">Photos</a> <a href="/help">Help</a>`);
    await pointAt(page, '#other');
    await it.expectCard(page, 'This looks like Facebook');
    await it.expectBadge(page, '2');
  });

  testOnce('judges a relative link by a base on another site', async () => {
    const page = await it.open('<a id="link" href="signin">Sign in</a>', {
      head: '<base href="https://paypal.com.account-check.example/">',
    });
    await pointAt(page, '#link');
    await it.expectCard(page);
  });

  testOnce('leaves the DOM of an honest page untouched', async () => {
    const watch = `<script>window.changes = 0; addEventListener('load', () => new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true }))</script>`;
    const page = await it.open(`<a id="link" href="https://www.example.com/">example.com</a>${watch}`);
    await pointAt(page, '#link');
    await it.expectQuiet(page, 1);
    expect(await page.evaluate('changes')).toBe(0);
  });

  testOnce('is not even loaded into an honest page that a person uses', async () => {
    const page = await it.open('<a id="link" href="https://www.example.com/">example.com</a>', {
      url: ESTABLISHED,
    });
    await pointAt(page, '#link');
    await expect.poll(() => it.scriptsIn(page, 'top')).toEqual(['link-checks']);
    await it.expectQuiet(page, 1);
    expect(await it.scriptsIn(page, 'top')).toEqual(['link-checks', 'popup-tools']);
  });

  test('leaves the DOM untouched until a warning shows, and as it was afterwards', async () => {
    const page = await it.open(LINK);
    const before = await page.content();
    await it.expectBadge(page, '1');
    expect(await page.content()).toBe(before);
    await pointAt(page, '#link');
    await it.expectCard(page);
    await page.mouse.move(500, 400);
    await expect.poll(() => page.content()).toBe(before);
  });

  test('follows keyboard focus, and Escape dismisses it', async () => {
    const page = await it.open(`<input id="start"> ${LINK}`);
    await page.click('#start');
    await page.keyboard.press('Tab');
    await it.expectCard(page);
    await page.keyboard.press('Escape');
    await expect.poll(() => it.card(page)).toBe('');
  });

  testOnce('stays dismissed while the pointer rests on the link', async () => {
    const page = await it.open(LINK);
    const { x, y } = await pointAt(page, '#link');
    await it.expectCard(page);
    await page.keyboard.press('Escape');
    await page.mouse.move(x + 2, y);
    await it.expectBadge(page, '1');
    expect(await it.card(page)).toBe('');
  });

  test('in a frame is dismissed by Escape in the top frame', async () => {
    const page = await it.open(
      `<input id="search"><iframe width="700" height="400" style="position:absolute;left:0;top:99px;border:0" srcdoc="<a href=${DANGER}>Sign in</a>"></iframe>`,
    );
    await it.expectBadge(page, '1');
    await page.click('#search');
    await page.mouse.move(25, 115, { steps: 2 });
    await it.expectCard(page.frames()[1]);
    // The top frame hears of the card a moment after it is drawn, so the key is pressed until then.
    await expect.poll(() => page.keyboard.press('Escape').then(() => it.card(page.frames()[1]))).toBe('');
  });

  test('does not come back for a clicked link when a key is pressed later', async () => {
    const page = await it.open(
      `<a id="link" href="${CAUTION}" onclick="return false">Photos</a><div style="height:4000px"></div>`,
    );
    await page.click('#link');
    await it.expectCard(page, 'faceboook.example');
    await page.mouse.move(500, 400);
    await page.keyboard.press('PageDown');
    await page.waitForFunction(() => scrollY > 100);
    expect(await it.card(page)).toBe('');
  });

  test('ignores focus and pointer events that a script makes', async () => {
    const page = await it.open(LINK);
    await it.expectBadge(page, '1');
    await page.$eval('#link', async (link) => {
      link.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true }));
      link.focus();
      for (const type of ['pointerover', 'pointermove'])
        link.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      await new Promise(requestAnimationFrame);
    });
    expect(await it.card(page)).toBe('');
  });

  testOnce('names the wrappers on the way', async () => {
    const wrapped = `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(DANGER)}`;
    const page = await it.open(`<a id="link" href="${wrapped}">Sign in</a>`);
    await pointAt(page, '#link');
    await it.expectCard(page, 'via Outlook Safe Links');
  });
});

describe('the card holds', () => {
  test('under a strict CSP with Trusted Types', async () => {
    const headers = {
      'content-security-policy':
        "default-src 'none'; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'",
    };
    const page = await it.open(`<!doctype html><title>Strict</title><br><br>${LINK}`, {
      headers,
      whole: true,
    });
    await expectUnder(page, await pointAt(page, '#link'));
    // Without its styles the card would be one wide run of text.
    expect((await it.overlays(page))[0].box.width).toBeLessThanOrEqual(420);
  });

  test('against CSS that hides whatever the page does not know', async () => {
    const head =
      '<style>div, dialog, [popover], :not(:defined), html > :not(body) { display: none !important; opacity: 0 !important; visibility: hidden !important }</style>';
    const page = await it.open(LINK, { head });
    await expectUnder(page, await pointAt(page, '#link'));
  });

  test('on a page that stops every event, and dispatches those that could switch an extension off', async () => {
    const id = await it.control.evaluate(() => chrome.runtime.id);
    const head = `<script>
      for (const type of ['pointerover', 'pointermove', 'mouseover', 'focusin']) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
      addEventListener('load', () => {
        for (const type of ['pagehide', 'unload', 'abort', '${id}:content-script:wxt:content-script-started']) {
          for (const target of [window, document]) target.dispatchEvent(new CustomEvent(type, { detail: { contentScriptName: 'content-script' } }));
        }
      });</script>`;
    const page = await it.open(LINK, { head });
    await pointAt(page, '#link');
    await it.expectCard(page);
  });

  test('inside a form whose controls clobber its properties', async () => {
    const names = [
      'parentNode',
      'parentElement',
      'getAttribute',
      'localName',
      'elements',
      'action',
      'isConnected',
      'querySelectorAll',
      'childNodes',
      'textContent',
      'shadowRoot',
      'matches',
      'getRootNode',
    ];
    const page = await it.open(
      `<form action="${CAUTION}">${names.map((name) => `<input type="hidden" name="${name}">`).join('')}<span id="plain">Text</span> ${LINK} <button id="send">Send</button></form>`,
    );
    await pointAt(page, '#plain');
    await pointAt(page, '#link');
    await it.expectCard(page);
    await pointAt(page, '#send');
    await it.expectCard(page, 'faceboook.example');
    await it.expectBadge(page, '2');
  });

  test('over a modal dialog, where it is not inert', async () => {
    const page = await it.open(
      `<dialog>${LINK}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    );
    await expectUnder(page, await pointAt(page, '#link'));
    expect(await page.$$eval('dialog > div', (hosts) => hosts.length)).toBe(1);
  });

  test('for a frame too small for it, by showing in the top frame', async () => {
    it.proxy.serve('https://ads.example.net/', `<body style="margin:2px">${LINK}`);
    const page = await it.open('<iframe src="https://ads.example.net/" width="90" height="30"></iframe>');
    await pointAt(page, '#link', page.frames()[1]);
    await it.expectCard(page);
    await expectInViewport(page);
    await page.mouse.move(500, 400);
    await expect.poll(() => it.card(page)).toBe('');
  });

  test('under CSS zoom and a transform', async () => {
    const page = await it.open(LINK, {
      head: '<style>html { zoom: 2; transform: translate(30px, 20px) }</style>',
    });
    await expectUnder(page, await pointAt(page, '#link'));
  });

  test('under browser zoom', async () => {
    const page = await it.open(LINK, { url: 'https://zoomed.example.com/' });
    await it.control.evaluate(async () =>
      chrome.tabs.setZoom((await chrome.tabs.query({ url: 'https://zoomed.example.com/' }))[0].id, 2),
    );
    await page.waitForFunction(() => devicePixelRatio === 2);
    await page.keyboard.press('Tab');
    await it.expectCard(page);
    await expectInViewport(page);
  });

  test('at the far corner of a right-to-left page', async () => {
    const page = await it.open(
      `<html dir="rtl"><meta charset="utf-8"><a id="link" style="position:fixed;right:0;bottom:2px;display:block" href="${DANGER}">כניסה</a>`,
      { whole: true },
    );
    const { x, y } = await page.$eval('#link', (link) => link.getBoundingClientRect().toJSON());
    await page.mouse.move(x + 9, y + 9, { steps: 2 });
    await it.expectCard(page);
    await expectInViewport(page);
  });

  test('in an SVG document', async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg"><a href="${DANGER}"><rect id="link" x="40" y="40" width="80" height="20"/></a></svg>`;
    const page = await it.open(svg, { whole: true, headers: { 'content-type': 'image/svg+xml' } });
    await expectUnder(page, await pointAt(page, '#link'));
  });

  test('in an XHTML document', async () => {
    const xhtml = html(LINK)
      .replace('<!doctype html><html', '<html xmlns="http://www.w3.org/1999/xhtml"')
      .replace('"utf-8">', '"utf-8"/>');
    const page = await it.open(xhtml, { whole: true, headers: { 'content-type': 'application/xhtml+xml' } });
    await expectUnder(page, await pointAt(page, '#link'));
  });
});
