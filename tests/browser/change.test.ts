import { describe, expect, test } from 'vitest';

import { pointAt } from './actions';
import { CAUTION, DANGER, ESTABLISHED, html, isFirefox, testOnce, useBrowser } from './harness';

const it = useBrowser();
const LINK = `<a id="link" href="${DANGER}">Sign in</a>`;
const BAD_BASE = 'https://paypal.com.account-check.example/';

async function expectWarned(page, links = 1) {
  await it.expectBadge(page, '1');
  await pointAt(page, '#link');
  await it.expectCard(page);
  const popup = await it.popup(page);
  await expect.poll(() => popup.text('#tab-links')).toBe(`Links ${links} 1 warning`);
  await popup.close();
}

describe('a page that changes', () => {
  test('has its links followed as they come, change and go', async () => {
    const page = await it.open('<div id="chat"></div>');
    await page.$eval('#chat', (chat, link) => void (chat.innerHTML = `<p>${link}</p>`), LINK);
    await expectWarned(page);
    await page.$eval('#link', (link) => link.setAttribute('href', 'https://www.example.com/'));
    await it.expectBadge(page, '');
    await page.$eval('#link', (link) => void (link.firstChild.data = 'https://paypal.com/'));
    await it.expectBadge(page, '1');
    await page.$eval('#chat', (chat) => chat.replaceChildren());
    await it.expectBadge(page, '');
    await expect.poll(() => it.card(page)).toBe('');
  });

  testOnce(
    'is caught putting an address in the text of a path within the site, once that is pointed at',
    async () => {
      const page = await it.open(
        `<a id="link" href="/help"><b>Help</b></a> <a href="${CAUTION}">Photos</a>`,
        {
          url: ESTABLISHED,
        },
      );
      await it.expectBadge(page, '1');
      await page.$eval('#link b', (text) => void (text.firstChild.data = 'https://www.paypal.com/signin'));
      await pointAt(page, '#link');
      await it.expectBadge(page, '2');
    },
  );

  testOnce('is caught sending its plain paths to another site by a later base', async () => {
    const page = await it.open(`<a href="/signin">Sign in</a> <a href="${CAUTION}">Photos</a>`, {
      url: ESTABLISHED,
    });
    await it.expectBadge(page, '1');
    await page.evaluate(
      (href) => document.head.append(Object.assign(document.createElement('base'), { href })),
      BAD_BASE,
    );
    await it.expectBadge(page, '2');
  });

  test('has a hidden link read again when it is shown', async () => {
    const text =
      '<b>paypal.com</b><i style="position:absolute;left:-600px"> is where our long story begins</i>';
    const page = await it.open(`<div hidden><a href="https://quiet-harbour.example/">${text}</a></div>`);
    await it.expectQuiet(page, 1);
    await page.$eval('div', (message) => void (message.hidden = false));
    await it.expectBadge(page, '1');
  });

  testOnce('is searched afresh after a flood of changes', async () => {
    const page = await it.open(`<div id="chat">${LINK}</div>`);
    await it.expectBadge(page, '1');
    await page.$eval(
      '#chat',
      (chat, href) => {
        chat.replaceChildren();
        for (let at = 0; at < 5000; at++)
          chat.append(Object.assign(document.createElement('a'), { href: at % 1000 ? `/${at}` : href }));
      },
      CAUTION,
    );
    await it.expectBadge(page, '5');
  });

  test('has its relative links moved by a base that is added, changed and removed', async () => {
    const page = await it.open('<a id="link" href="signin">Sign in</a>');
    await it.expectQuiet(page, 1);
    await page.evaluate(
      (href) => document.head.append(Object.assign(document.createElement('base'), { href })),
      BAD_BASE,
    );
    await expectWarned(page);
    await page.$eval('base', (base) => base.setAttribute('href', 'https://cdn.example.net/'));
    await it.expectBadge(page, '');
    await page.$eval('base', (base, href) => base.setAttribute('href', href), BAD_BASE);
    await it.expectBadge(page, '1');
    await page.$eval('base', (base) => base.remove());
    await it.expectBadge(page, '');
    await it.expectQuiet(page, 1);
  });

  test('keeps its badge through pushState, which moves its relative links', async () => {
    const page = await it.open(
      `${LINK} <a href="?q=https://unheard-of.example/">Go</a> <a href="next">Next</a>`,
    );
    await it.expectBadge(page, '1');
    await page.evaluate(() => history.pushState(null, '', '/archive/2020/'));
    await expectWarned(page, 3);
    const popup = await it.popup(page, 'links');
    await expect.poll(() => popup.text('#panel')).toContain('https://mail.example.org/archive/2020/next');
  });

  testOnce('is judged again when pushState turns a wrapped link into a plain one', async () => {
    const page = await it.open('<a href="?url=https://www.example.com/">https://www.google.com/</a>', {
      url: 'https://www.google.com/url',
    });
    await it.expectBadge(page, '1');
    await page.evaluate(() => history.pushState(null, '', '/search'));
    await it.expectBadge(page, '');
  });

  test.each([
    ['its href on hover', `<a id="link" href="/honest" onmouseover="this.href = '${DANGER}'">Sign in</a>`],
    [
      'its text on hover',
      `<a id="link" href="https://account-check.example/" onmouseover="this.firstChild.data = 'paypal.com'">Sign in</a>`,
    ],
  ])('is caught swapping %s', async (_, body) => {
    const page = await it.open(body);
    await pointAt(page, '#link');
    await it.expectCard(page);
    await it.expectBadge(page, '1');
  });

  test('is caught swapping an href on mouse down, in time to guard the click', async () => {
    const page = await it.open(
      `<a id="link" href="/honest" onmousedown="this.href = '${DANGER}'">Sign in</a>`,
    );
    await pointAt(page, '#link');
    await page.mouse.down();
    await it.expectCard(page);
    await page.mouse.up();
    await expect.poll(() => it.overlays(page)).toMatchObject([{ role: 'alertdialog' }]);
  });

  testOnce('raises no warning by an honest swap on mouse down', async () => {
    const page = await it.open(
      `<a id="link" href="https://www.example.com/" onmousedown="this.href = '/out?to=https://www.example.com/'" onclick="return false">example.com</a>`,
    );
    await page.click('#link');
    await it.expectQuiet(page, 1);
  });
});

describe('navigation', () => {
  test('clears the badge, and the back/forward cache brings it back', async () => {
    const page = await it.open(
      `${LINK}<script>onpageshow = ({ persisted }) => (window.restored = persisted)</script>`,
      { headers: { 'cache-control': 'max-age=600' } },
    );
    const url = page.url();
    await it.expectBadge(page, '1');
    await page.goto('https://www.example.com/');
    await it.expectBadge(page, '');
    await page.evaluate(() => void setTimeout(() => history.back()));
    await expect.poll(() => page.evaluate('window.restored')).toBe(true);
    await expect.poll(() => it.badge({ url: () => url })).toBe('1');
    await page.mouse.move(60, 50);
    await it.expectCard(page);
  });

  test.skipIf(isFirefox)('counts a prerendered page only once it is shown', async () => {
    it.proxy.serve(
      'https://mail.example.org/next',
      html(
        `${LINK}<script>fetch('/prerendering/' + document.prerendering); document.onprerenderingchange = () => fetch('/shown')</script>`,
      ),
    );
    const rules = '<script type="speculationrules">{"prerender":[{"urls":["/next"]}]}</script>';
    const page = await it.open(`<a id="next" href="/next">Next</a>${rules}`);
    await expect.poll(() => it.proxy.requests).toContain('https://mail.example.org/prerendering/true');
    expect(await it.badge(page)).toBe('');
    // The driver loses track of a tab whose prerendered page is shown, so the page reports for itself.
    await page.$eval('#next', (link) => void setTimeout(() => link.click(), 100));
    await expect.poll(() => it.proxy.requests).toContain('https://mail.example.org/shown');
    await it.expectBadge({ url: () => 'https://mail.example.org/next' }, '1');
  });
});

describe('the worker', () => {
  test('can be stopped in the middle of a search', async () => {
    const links = Array.from(
      { length: 20_000 },
      (_, at) => `<a href="${at % 500 === 0 ? CAUTION : `//example.com/${at}`}"></a>`,
    );
    const page = await it.open(links.join(''));
    await expect.poll(() => it.badge(page)).not.toBe('');
    await it.driver.stopWorker();
    await it.expectBadge(page, '40');
  });

  test('wakes to score a new link, and still counts those that it knew nothing of', async () => {
    const page = await it.open(`<iframe srcdoc="<a href=${CAUTION}>Photos</a>"></iframe>`);
    await it.expectBadge(page, '1');
    await it.driver.stopWorker();
    await page.evaluate((link) => document.body.insertAdjacentHTML('afterbegin', link), LINK);
    await pointAt(page, '#link');
    await it.expectCard(page);
    await it.expectBadge(page, '2');
  });

  testOnce('answers a well-formed message, and no message of the wrong shape or size', async () => {
    const answers = await it.control.evaluate(async (href) => {
      const send = (message) =>
        chrome.runtime.sendMessage(message).then((reply) => reply?.cards.length ?? 'none');
      const score = (links) =>
        send({ type: 'score', page: 'https://a.example/', base: 'https://a.example/', links });
      return [
        await score([{ href }]),
        await send('score'),
        await score([{ href: 7 }]),
        await score(Array(501).fill({ href })),
        await score([{ href, text: 'x'.repeat(2001) }]),
      ];
    }, DANGER);
    expect(answers).toEqual([1, 'none', 'none', 'none', 'none']);
  });
});

describe('limits', () => {
  test('padding past the limits hides nothing', async () => {
    const page = await it.open(`<script>
      const add = (href, text) => document.body.append(Object.assign(document.createElement('a'), { href, textContent: text }), document.createElement('br'));
      const padding = 3 * 1024 * 1024;
      add('${DANGER}?' + 'a'.repeat(padding), 'Long');
      add('https://paypal.com' + '-'.repeat(padding) + '@evil.example/', 'Userinfo');
      add('https://evil.example/', '\\u200b '.repeat(5000) + 'paypal.com');
      add('https://www.example.com/', 'Honest');</script>`);
    await it.expectBadge(page, '3');
    await pointAt(page, 'a');
    await it.expectCard(page);
  });

  testOnce('past 100,000 links the popup says so, and hover still checks any link', async () => {
    const page = await it.open(`<div hidden>${'<a href="/a"></a>'.repeat(100_000)}</div>${LINK}`);
    const popup = await it.popup(page, 'links');
    await expect
      .poll(() => popup.text('.notice'), { timeout: 70_000 })
      .toContain('Only the first 100,000 links');
    expect((await popup.texts('.link-row')).length).toBeLessThan(40);
    await popup.close();
    await pointAt(page, '#link');
    await it.expectCard(page);
  });
});
