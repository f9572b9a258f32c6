import { describe, expect, test } from 'vitest';
import { textsOf } from './actions';
import { CAUTION, DANGER, describeOnce, html, isFirefox, testOnce, useBrowser } from './harness';

const it = useBrowser();
const LINK = `<a id="link" href="${DANGER}">Sign in</a>`;
const PIXEL = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

describe('the popup follows its tab', () => {
  test('to another site', async () => {
    const page = await it.open('<a href="/a">A</a> <a href="/b">B</a>', { url: 'https://good.example/' });
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 2');
    await page.evaluate((url) => void setTimeout(() => (location = url)), DANGER);
    await expect.poll(() => popup.text('header')).toBe('You are on account-check.example Danger');
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 0');
  });

  test('back to a page that it has not seen', async () => {
    const page = await it.open('<a href="/a">A</a>', { headers: { 'cache-control': 'max-age=600' } });
    await page.goto('https://www.example.com/');
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 0');
    await page.evaluate(() => void setTimeout(() => history.back()));
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 1');
  });

  test('through pushState, an added link and a changed base', async () => {
    const page = await it.open('<a href="next">Next</a>');
    const popup = await it.popup(page, 'links');
    await page.evaluate(() => history.pushState(null, '', '/archive/'));
    await expect.poll(() => popup.text('.url')).toBe('https://mail.example.org/archive/');
    await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<a href="/new">New</a>'));
    await expect.poll(() => popup.texts('.link-title')).toEqual(['Next', 'New']);
    await page.evaluate(() =>
      document.head.insertAdjacentHTML('beforeend', '<base href="https://cdn.example.net/">'),
    );
    await expect.poll(() => popup.text('.link-row')).toContain('https://cdn.example.net/next');
  });
});

describe('each state has its own sentence', () => {
  test('a PDF', async () => {
    it.proxy.serve('https://www.example.com/a.pdf', {
      body: '%PDF-1.4\n%%EOF',
      headers: { 'content-type': 'application/pdf' },
    });
    const page = await it.newPage();
    page.goto('https://www.example.com/a.pdf').catch(() => undefined);
    await expect
      .poll(async () =>
        (await it.tabs()).some(({ url, status }) => url?.endsWith('a.pdf') && status === 'complete'),
      )
      .toBe(true);
    const popup = await it.popup(page);
    await expect
      .poll(() => popup.text('.unchecked-notice'))
      .toContain(isFirefox ? 'read this page' : 'links in a PDF');
    it.takeErrors();
  });

  test('a page that is still loading', async () => {
    const page = await it.open('');
    await page.evaluate(() => void (document.open(), document.write('<p>So far')));
    const popup = await it.popup(page, 'links');
    await expect.poll(() => popup.text('.empty')).toBe('The page is still loading.');
    await page.evaluate(() => document.close());
    await expect.poll(() => popup.text('.empty')).toBe('This page has no links.');
  });

  testOnce('a page that is busy', async () => {
    const page = await it.open(LINK);
    await it.expectBadge(page, '1');
    await page.bringToFront();
    // Doing so again would wait for the page.
    page.bringToFront = () => undefined;
    await page.evaluate(
      () =>
        void setTimeout(() => {
          for (const end = Date.now() + 5000; Date.now() < end;);
        }),
    );
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('.unchecked-notice')).toContain('too busy');
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 1 1 warning');
  });
});

describeOnce('warnings', () => {
  test('are what the popup opens on, can be filtered by their words, and are counted as on the badge', async () => {
    const page = await it.open(
      `${LINK} <a href="${CAUTION}">Photos</a> <a href="/a">Help</a> <a hidden href="${DANGER}?old">Old</a>`,
    );
    await it.expectBadge(page, '2');
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('[aria-selected=true]')).toBe('Links 4 2 warnings');
    await popup.click('.under-filter input');
    await expect.poll(() => popup.texts('.link-title')).toEqual(['Sign in', 'Photos', 'Old']);
    expect((await popup.texts('.link-row'))[2]).toContain('hidden');
    await popup.evaluate(() => {
      const filter = document.querySelector('input[type=search]');
      filter.value = 'looks like';
      filter.dispatchEvent(new window.Event('input'));
    });
    await expect.poll(() => popup.texts('.link-title')).toEqual(['Photos']);
  });

  test("include the page's own in the total", async () => {
    const page = await it.open(`<a href="${CAUTION}">Photos</a>`, { url: DANGER });
    await it.expectBadge(page, '2');
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('.total')).toMatch(/^2 warnings/);
  });
});

describe('"Show on page"', () => {
  const READ_RING = `(root) => JSON.stringify(root.querySelector('.ring')?.getBoundingClientRect() ?? null)`;
  const below = (body) => `<div style="height:3000px"></div>${body}`;
  test.each([
    ['a closed <details>', `<details><summary>More</summary>${LINK}</details>`, '#link'],
    [
      'a clipped card',
      `<div style="height:40px;overflow:hidden"><div style="height:300px"></div>${LINK}</div>`,
      '#link',
    ],
    [
      'an image map',
      `<img width="200" height="90" src="${PIXEL}" usemap="#m"><map name="m"><area coords="0,0,50,20" href="${DANGER}"></map>`,
      'img',
    ],
    ['a page without outlines', `<style>* { outline: none !important }</style>${LINK}`, '#link'],
  ])('reveals and marks a link in %s', async (_, body, face) => {
    const page = await it.open(below(body));
    const popup = await it.popup(page, 'links');
    await popup.click('[aria-label="Show on page"]');
    await expect.poll(() => it.driver.overlays(page.mainFrame(), READ_RING)).toHaveLength(1);
    const [ring] = await it.driver.overlays(page.mainFrame(), READ_RING);
    const box = await page.$eval(face, (element) => ({
      ...element.getBoundingClientRect().toJSON(),
      bottom: innerHeight,
    }));
    expect([ring.x, ring.y].map(Math.round)).toEqual([box.x, box.y].map(Math.round));
    expect(ring.y).toBeLessThan(box.bottom);
    expect(ring.width).toBeGreaterThan(20);
  });

  testOnce('says that a link in a hidden menu is hidden', async () => {
    const popup = await it.popup(await it.open(`<nav hidden>${LINK}</nav>`), 'links');
    await popup.click('[aria-label="Show on page"]');
    await expect.poll(() => popup.text('.located')).toContain('hidden on the page');
  });
});

testOnce('a row keeps the end of a long URL in view, and its detail lists the pings', async () => {
  const head = `<base href="https://cdn.example.net/${'folder/'.repeat(30)}">`;
  const popup = await it.popup(await it.open('<a href="end.html" ping="/count">End</a>', { head }), 'links');
  await expect.poll(() => popup.text('.keep-end')).toMatch(/end\.html$/);
  const overhang = await popup.evaluate(() => {
    const [line, text] = ['.keep-end', '.keep-end .raw'].map((at) =>
      document.querySelector(at).getBoundingClientRect(),
    );
    return [text.left < line.left, text.right <= line.right + 1];
  });
  expect(overhang).toEqual([true, true]);
  await popup.click('.link-title');
  await expect.poll(() => popup.text('.pings')).toContain('https://cdn.example.net/count');
});

describe('the Base view', () => {
  test('lists what was loaded by a relative address, and a segment that is dropped', async () => {
    const head = '<script src="early.js"></script><base href="/app/v2"><link rel="stylesheet" href="a.css">';
    for (const [path, type] of [
      ['inbox/early.js', 'javascript'],
      ['app/a.css', 'css'],
    ])
      it.proxy.serve(`https://mail.example.org/${path}`, {
        body: '',
        headers: { 'content-type': `text/${type}` },
      });
    it.proxy.serve('https://mail.example.org/app/logo.png', { status: 404, body: '' });
    const popup = await it.popup(
      await it.open(`<img src="logo.png"><img src="${PIXEL}"><iframe src="/f"></iframe>`, { head }),
      'base',
    );
    await expect
      .poll(() => popup.texts('.resources li'))
      .toEqual([
        'image logo.png → https://mail.example.org/app/logo.png 404',
        'script early.js → https://mail.example.org/inbox/early.js 200',
        'style a.css → https://mail.example.org/app/a.css 200',
        'frame /f → https://mail.example.org/f 200',
      ]);
    expect(await popup.text('.row')).toContain('relative links drop "v2"');
    expect(it.takeErrors().filter((error) => !error.includes('404'))).toEqual([]);
  });

  test.each([
    [
      'a relative base after replaceState',
      `<base href="../"><script>history.replaceState(null, '', '/a/')</script>`,
      '',
      "From the page's <base>",
    ],
    [
      'a <base> inside SVG',
      '',
      '<svg><base href="https://cdn.example.net/" target="_blank"/></svg>',
      "The document's own URL",
    ],
  ])('is right about %s', async (_, head, body, sentence) => {
    const popup = await it.popup(
      await it.open(body, { head, url: 'https://mail.example.org/a/b/c' }),
      'base',
    );
    await expect.poll(() => popup.text('#panel')).toContain(sentence);
    expect(await popup.text('#panel')).not.toMatch(/Ignored|_blank/);
  });
});

testOnce('a GET form is listed with the query that it sends', async () => {
  const page = await it.open(
    '<form action="/find?old=1"><input type="hidden" name="in" value="mail"><input name="q"></form>',
  );
  const popup = await it.popup(page, 'links');
  await expect.poll(() => popup.text('.keep-end')).toBe('https://mail.example.org/find?in=mail&q=');
});

describeOnce('trust and pause', () => {
  test('"Pause here" on a redirector pauses that site, and names it', async () => {
    const popup = await it.popup(await it.open('', { url: `https://www.youtube.com/redirect?q=${DANGER}` }));
    await popup.click('footer button', 'Pause here (youtube.com)');
    await expect.poll(it.stored).toMatchObject({ pausedSites: ['youtube.com'] });
  });

  test('"Pause here" on a shared host covers one account, also when the page moves on without loading', async () => {
    const page = await it.open(`<a href="${DANGER}">Pay</a>`, {
      url: 'https://sites.google.com/view/club/home',
    });
    await it.expectBadge(page, '1');
    const popup = await it.popup(page);
    await popup.click('footer button', 'Pause here (sites.google.com/view/club)');
    await it.expectBadge(page, '');
    expect(await it.stored()).toMatchObject({ pausedSites: [], pausedLinks: ['sites.google.com/view/club'] });
    await page.evaluate(() => history.pushState(null, '', '/view/other'));
    await it.expectBadge(page, '1');
  });

  test('a stored pause of a whole shared host still covers it', async () => {
    await it.store({ pausedSites: ['sites.google.com'] });
    const popup = await it.popup(await it.open('', { url: 'https://sites.google.com/view/club' }));
    await expect.poll(() => popup.text('footer')).toContain('Resume here (sites.google.com)');
  });

  test('trust says so if the storage is full', async () => {
    await it.control.evaluate(() =>
      chrome.storage.local.set({ a: 'a'.repeat(chrome.storage.local.QUOTA_BYTES - 20) }),
    );
    const popup = await it.popup(await it.open(`<a href="${CAUTION}">Photos</a>`), 'links');
    await popup.click('.link-row button', 'Trust');
    await expect.poll(() => popup.text('.confirmation')).toContain('its storage is full');
  });

  test('trusting one tenant leaves the others warning', async () => {
    const posing = (tenant) =>
      `<a href="https://sites.google.com/view/${tenant}/">https://www.paypal.com/</a>`;
    const page = await it.open(`${posing('club')} ${posing('other')}`);
    await it.expectBadge(page, '2');
    const popup = await it.popup(page, 'links');
    await popup.click('[aria-label="Trust sites.google.com/view/club"]');
    await popup.click('.question button', 'Yes');
    await it.expectBadge(page, '1');
    expect(await it.stored()).toMatchObject({
      trustedSites: [],
      trustedLinks: ['sites.google.com/view/club'],
    });
  });

  test('a trusted lookalike says so, with what would have been said and a way back', async () => {
    await it.store({ trustedSites: ['faceboook.example'] });
    const popup = await it.popup(await it.open('', { url: CAUTION }));
    expect(await popup.text('header')).toBe(
      'You are on faceboook.example You trust this site A little-known site',
    );
    expect(await popup.text('.silenced')).toContain('like Facebook');
    await popup.click('.silenced button', 'Stop trusting faceboook.example');
    await expect.poll(() => popup.text('header')).toContain('Caution');
  });

  test('settings of format 1 keep their effect, and a whole shared host among them is pointed out', async () => {
    const settings = {
      version: 1,
      protectedSites: ['(quillfeather.example', 'www.thornbank.example'],
      trustedSites: ['bit.ly', 'faceboook.example'],
      pausedSites: [],
      hoverCard: 'warnings',
      clickGuard: true,
      learnFromHistory: false,
      historyOffered: false,
    };
    await it.control.evaluate((stored) => chrome.storage.local.set({ settings: stored }), settings);
    const hosts = [
      'quillfeather.example',
      'thornbank.example',
      'faceboook.example',
      'thornbank.example.evil.example',
    ];
    const page = await it.open(
      `${hosts.map((host) => `<a href="https://${host}/">Here</a>`).join(' ')} <a href="https://bit.ly/a">https://paypal.com/</a>`,
    );
    await it.expectBadge(page, '1');
    await expect
      .poll(() => textsOf(it.control, '#trusted li'))
      .toEqual([expect.stringMatching(/^bit.ly Anyone can/), 'faceboook.example']);
  });

  test('settings of a newer format are never written back', async () => {
    await it.store({ version: 2, later: ['kept'] });
    const before = await it.stored();
    const popup = await it.popup(await it.open(html('')));
    await popup.click('footer button', 'Pause here');
    await expect.poll(() => popup.text('footer .problem')).toContain('A newer Whereto');
    expect(await it.stored()).toEqual(before);
  });
});
