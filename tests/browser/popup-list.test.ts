import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CAUTION, DANGER, describeOnce, isFirefox, testOnce, useBrowser } from './harness';

const it = useBrowser();
const link = (href, text, more = '') => `<a href="${href}" ${more}>${text}</a> `;
const expectTitles = (popup) => expect.poll(() => popup.texts('.link-title'));

testOnce('the order of the list does not depend on which frame answers first', async () => {
  for (const name of ['one', 'two'])
    it.proxy.serve(
      `https://${name}.example/`,
      `${link(`https://paypal.com.${name}.example/`, name)}
      <script>setInterval(() => { for (const end = Date.now() + 40 * Math.random(); Date.now() < end; ); }, 60)</script>`,
    );
  const page = await it.open(
    `${link(DANGER, 'top')}<iframe src="https://one.example/"></iframe><iframe src="https://two.example/"></iframe>`,
  );
  const popup = await it.popup(page, 'links');
  await expectTitles(popup).toHaveLength(3);
  const orders = new Set();
  for (let look = 0; look < 15; look++, await sleep(200))
    orders.add((await popup.texts('.link-title')).join());
  expect([...orders]).toEqual([expect.stringMatching(/^top,/)]);
});

describeOnce('the list', () => {
  const point = (popup, type) =>
    popup.evaluate(
      (name) => void document.querySelector('.link-list').dispatchEvent(new PointerEvent(name)),
      type,
    );

  test('moves no row under the pointer', async () => {
    const page = await it.open(link(CAUTION, 'first'));
    const popup = await it.popup(page, 'links');
    await expectTitles(popup).toEqual(['first']);
    await point(popup, 'pointermove');
    await page.evaluate(
      (markup) => document.body.insertAdjacentHTML('afterbegin', markup),
      link(DANGER, 'worse'),
    );
    await expectTitles(popup).toEqual(['first', 'worse']);
    await point(popup, 'pointerleave');
    await expectTitles(popup).toEqual(['worse', 'first']);
  });

  test("folds an app's own controls and the hidden copy of a warning, and names an icon by its title", async () => {
    const controls = link('#', 'Reply').repeat(6) + link('./?_task=mail', 'Inbox').repeat(6);
    const icon = link('https://a.example/', '', 'title="Help" style="padding:8px"');
    const popup = await it.popup(
      await it.open(controls + link(DANGER, 'copy', 'hidden') + icon + link(DANGER, 'Pay')),
      'links',
    );
    await expectTitles(popup).toEqual(['Pay', 'Help']);
    expect(await popup.texts('.target')).toEqual([]);
    await popup.click('.unfold', '(13)');
    await expectTitles(popup).toEqual(expect.arrayContaining(['copy', 'Reply', 'Inbox']));
  });

  test('is filtered by decoded text, and its export says that it is filtered', async () => {
    const popup = await it.popup(
      await it.open(link('https://a.example/K%C3%B6ln', 'City') + link('https://b.example/', 'Other')),
      'links',
    );
    await expectTitles(popup).toHaveLength(2);
    await popup.evaluate(() =>
      Object.assign(document.querySelector('input[type=search]'), { value: 'köln' }).dispatchEvent(
        new Event('input'),
      ),
    );
    await expectTitles(popup).toEqual(['City']);
    await popup.click('button', 'Export');
    await expect.poll(() => popup.text('.export')).toContain('the export holds 1 of 2 links');
    await popup.click('button', 'Report');
    expect(await it.downloaded('whereto.txt')).toContain('the export holds 1 of 2 links');
  });

  test("shows a warning's whole headline and its whole site", async () => {
    const site = 'paypal-konto-pruefung.firebaseapp.com';
    const popup = await it.popup(await it.open(link(`https://${site}/`, 'Konto')), 'links');
    await expect.poll(() => popup.text('.link-row')).toContain(`knows for it. ${site}`);
    const isWhole = () => {
      const [row, name] = ['.link-row', '.site-end'].map((at) => document.querySelector(at));
      return row.scrollHeight <= row.clientHeight && name.scrollWidth <= name.clientWidth;
    };
    expect(await popup.evaluate(isWhole)).toBe(true);
  });

  test('names no site beside the headline of a mail link', async () => {
    const popup = await it.popup(await it.open(link('mailto:a8841@gmail.com', 'PayPal Billing')), 'links');
    await expect.poll(() => popup.text('.headline')).toContain('This looks like PayPal');
    expect(await popup.text('.verdict-line')).toBe('');
  });

  test('names the site that "Trust" is for, on a link that forwards, and asks before it trusts a danger', async () => {
    const href = `https://www.gutenberg.org/out?to=${encodeURIComponent(DANGER)}`;
    const popup = await it.popup(await it.open(link(href, 'Books')), 'links');
    await expect.poll(() => popup.text('.verdict-line')).toBe('account-check.example');
    await popup.click('.link-row button', 'Trust');
    await expect.poll(() => popup.text('.question')).toContain('Trust account-check.example?');
    expect(await it.stored()).toBeUndefined();
  });

  test('copies each URL under the filter once', async () => {
    const hrefs = [
      'https://a.example/',
      '/own',
      'https://a.example/',
      'https://jo:pw@a.example/x',
      'javascript:a()',
    ];
    const popup = await it.popup(await it.open(hrefs.map((href) => link(href, 'Go')).join('')), 'links');
    await popup.evaluate(
      () => void (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
    );
    await popup.click('button', 'Copy URLs');
    await expect
      .poll(() => popup.evaluate(() => window.copied?.split('\n').sort()))
      .toEqual(['https://a.example/', 'https://jo@a.example/x', 'https://mail.example.org/own']);
  });

  test("keeps none of a page's rows under the pointer once the page has moved on", async () => {
    const page = await it.open(`<nav>${link('/home', 'Home')}</nav><main>${link(DANGER, 'Pay')}</main>`);
    const popup = await it.popup(page, 'links');
    await expectTitles(popup).toEqual(['Pay', 'Home']);
    await popup.evaluate(() =>
      document.querySelector('.link-list').dispatchEvent(new window.Event('pointermove')),
    );
    await page.evaluate(() => {
      history.pushState(null, '', '/next');
      document.querySelector('main').innerHTML = '<a href="https://a.example/">Innocent</a>';
    });
    await expectTitles(popup).toEqual(['Home', 'Innocent']);
    expect(await popup.text('.link-row')).toBe('That link is no longer on the page.');
  });
});

testOnce("a link's detail closes when the page moves on within its site", async () => {
  it.proxy.serve('https://mail.example.org/next', link('https://a.example/', 'Innocent'));
  const page = await it.open(link(DANGER, 'Pay'));
  const popup = await it.popup(page, 'links');
  await popup.click('.link-title', 'Pay');
  await expect.poll(() => popup.texts('.link-detail h2')).toEqual(['Pay']);
  await page.evaluate(() => void setTimeout(() => (location = '/next')));
  await expect.poll(() => popup.text('.url')).toBe('https://mail.example.org/next');
  await popup.click('#tab-links');
  await expectTitles(popup).toEqual(['Innocent']);
  expect(await popup.texts('.link-detail')).toEqual([]);
});

test('a tab that is waiting for its server says so', async () => {
  it.proxy.serve('https://slow.example/', { body: null });
  const page = await it.newPage();
  await it.control.evaluate(() => void chrome.tabs.update({ url: 'https://slow.example/' }));
  await expect.poll(() => it.proxy.requests).toContain('https://slow.example/');
  const waiting = await it.popup(page);
  await expect
    .poll(() => waiting.text('h1'))
    .toBe(isFirefox ? 'The page is still loading.' : 'This tab is going to slow.example');
  expect(await waiting.text('.unchecked-notice')).toContain('still waiting for the server');
});

describe('the Base view names only what the browser has asked for', () => {
  const AT = 'https://mail.example.org/app/';
  const loadedOn = async (page) => {
    const popup = await it.popup(page, 'base');
    return expect.poll(async () =>
      (await popup.texts('.resources li')).map((line) =>
        line.replace(AT, '').replace(/ (?:200|no status)$/, ''),
      ),
    );
  };

  test('the source that it chose, of every kind of element', async () => {
    it.proxy.serve(`${AT}m.js`, { body: '', headers: { 'content-type': 'text/javascript' } });
    const page = await it.open(
      `<img src="unused.png" srcset="chosen.png 1x"><picture><source srcset="wide.png"><img src="fallback.png"></picture>
      <svg><image href="drawn.png" width="9" height="9"/></svg><video poster="poster.png" src="film.webm"></video>
      <link rel="modulepreload" href="m.js"><object data="part.html" type="text/html"></object><video preload="none" src="later.webm"></video><p style="background:url('tile.png')">Text</p><link rel="license" href="never.html">`,
      { url: AT },
    );
    await (
      await loadedOn(page)
    ).toEqual([
      'image chosen.png → chosen.png',
      'image wide.png → wide.png',
      'image drawn.png → drawn.png',
      'image poster.png → poster.png',
      'image tile.png → tile.png',
      'media film.webm → film.webm',
      'script m.js → m.js',
      'other part.html → part.html',
    ]);
  });

  test('by the base of that time, and in a frame without links too', async () => {
    it.proxy.serve(`${AT}a.js`, '');
    it.proxy.serve(`${AT}frame`, '<img src="inner.png">');
    const page = await it.open(
      `<img src="a.png"><script src="a.js"></script><iframe src="${AT}frame"></iframe>`,
      { url: AT },
    );
    await page.evaluate(() => history.pushState(null, '', '/elsewhere/'));
    await (
      await loadedOn(page)
    ).toEqual(['image a.png → a.png', 'script a.js → a.js', 'image inner.png → inner.png']);
  });
});
