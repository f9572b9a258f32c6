import { mkdirSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { fill, pointAt, textOf } from '../../browser/actions';
import { CAUTION, DANGER, isFirefox, useBrowser } from '../../browser/harness';
import { unpack, ZIP } from '../../browser/packages';
import { withPolicy } from '../../browser/policy-file';

// Firefox starts slowly, so it takes the longest words and one other script. It also has a policy, which adds buttons.
const LOCALES = isFirefox ? ['de', 'ja'] : ['de', 'es', 'fr', 'ja', 'pt_BR', 'zh_CN'];
const POLICY = {
  organization: 'Quillfeather IT',
  protectedSites: ['quillfeather.example', 'co.uk'],
  clickGuard: 'danger',
  reportAddress: 'phishing@quillfeather.example',
};
const PICTURES = '.output/languages';

const RICH = `https://ann:pw@shop.xn--pypal-4ve.example:8443/a/../b.html;v=2?q=caf%C3%A9&next=${encodeURIComponent(DANGER)}#top`;
const LINKS = `<a id="link" href="${DANGER}">PayPal</a> <a href="${CAUTION}" hidden>Facebook</a> <a href="#top">Top</a> <img src="a.png"> <a href="http://a:b/">?</a>`;

/** Runs in the browser, and gives our own words that leave their box, or that break in the middle of a word. */
function clipped(root = document.body) {
  const { innerWidth, NodeFilter } = document.defaultView;
  const found = [];
  // A stranger's text is cut on purpose, and so is a sentence whose whole is in its tooltip.
  const EXEMPT =
    '.raw, .site, .host, .link-title, .unseen, style, textarea, option, :is(strong, span, p)[title]:not(.chip)';
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode());) {
    if (
      text.parentElement.closest(EXEMPT) ||
      !text.parentElement.checkVisibility({ visibilityProperty: true })
    )
      continue;
    const range = document.createRange();
    range.selectNodeContents(text);
    const { right, bottom, width } = range.getBoundingClientRect();
    let isCut = right > innerWidth;
    for (let box = text.parentElement; box && width > 0; box = box.parentElement) {
      const edge = box.getBoundingClientRect();
      const hasFixedHeight = box.matches('.link-row, .link-row .link-line');
      isCut ||= edge.width > 0 && (right > edge.right + 1 || (hasFixedHeight && bottom > edge.bottom + 2));
      // Such a box doesn't lie within its parent's.
      if (document.defaultView.getComputedStyle(box).position === 'fixed') break;
    }
    for (const { 0: word, index } of text.data.matchAll(/(?<![\w./-])\p{Script=Latin}{2,}(?![\w./-])/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      isCut ||= new Set(Array.from(range.getClientRects(), ({ top }) => Math.round(top))).size > 1;
    }
    if (isCut) found.push(text.data);
  }
  return found;
}

describe.each(LOCALES)('the store package in a browser set to %s', async (locale) => {
  const language = locale.replace('_', '-');
  const say = await loadLocale(locale);
  const it = useBrowser({
    language,
    prepare(session) {
      unpack(ZIP, session.folder);
      return isFirefox && withPolicy(POLICY)(session);
    },
  });

  beforeEach(async ({ skip }) => {
    const isEnglish = (await it.control.evaluate(() => chrome.i18n.getUILanguage())).startsWith('en');
    skip(isEnglish && !isFirefox, 'Chromium stays in English on macOS, and on Debian without chromium-l10n.');
  });

  async function keepPicture(name, surface) {
    mkdirSync(PICTURES, { recursive: true });
    const picture = await surface.screenshot({ fullPage: true });
    writeFileSync(`${PICTURES}/${locale}-${name}-${process.env.WHERETO_BROWSER}.png`, picture);
  }

  async function expectToFit(name, surface) {
    // Firefox lets no test photograph an extension's tab.
    if (!isFirefox || name.startsWith('popup')) await keepPicture(name, surface);
    expect.soft(await surface.evaluate(clipped), name).toEqual([]);
    expect.soft(await surface.evaluate(() => document.body.innerText), name).not.toMatch(/\{\w+\}/);
    expect(await surface.evaluate(() => document.documentElement.lang)).toBe(language);
  }

  async function expectOverlayToFit(name, page) {
    await keepPicture(name, page);
    const read = `(root) => JSON.stringify({ lang: root.querySelector('.card').lang, cut: (${clipped})(root) })`;
    expect(await it.driver.overlays(page.mainFrame(), read)).toEqual([{ lang: language, cut: [] }]);
  }

  test('warns in that language, and the card and the guard fit', async () => {
    const page = await it.open(LINKS);
    await page.setViewport({ width: 640, height: 420 });
    await pointAt(page, '#link');
    await it.expectCard(page, say('headline.instead', { name: 'PayPal' }));
    await expectOverlayToFit('card', page);
    await page.click('#link');
    expect((await it.expectQuestion(page)).focused).toBe(say('guard.back'));
    await expectOverlayToFit('guard', page);
    await page.setViewport({ width: 340, height: 520 });
    await expectOverlayToFit('guard-narrow', page);
  });

  test('the question on arrival can be read at 320 by 300, and the notice fits', async () => {
    const page = await it.open('', { url: 'https://netflix-billing.example/' });
    await it.expectCard(page, say('headline.resembles', { name: 'Netflix' }));
    await expectOverlayToFit('notice', page);
    await page.setViewport({ width: 320, height: 300 });
    await page.evaluate(() => void (document.title = 'Netflix'));
    const { buttons } = await it.expectQuestion(page);
    await expectOverlayToFit('stop-small', page);
    const read = `(root) => String(root.querySelector('.detail p').getBoundingClientRect().bottom)`;
    const [explanationEnds] = await it.driver.overlays(page.mainFrame(), read);
    expect(explanationEnds).toBeLessThanOrEqual(buttons[say('guard.leave')].y);
  });

  test('the popup fits', async () => {
    const page = await it.open(LINKS, {
      url: 'https://www.example.net:8443/a.html?q=1#top',
      head: '<base href="https://cdn.example.com/app"><base href="/">',
    });
    const popup = await it.popup(page, 'links');
    await expect
      .poll(() => popup.text('#tab-links'))
      .toContain(say('popup.warnings', { count: 1 }).replace(/\s/g, ' '));
    for (const [name, selector, result] of [
      ['address', '#tab-address', '.parts'],
      ['edit', '.address-actions button', '.editor'],
      ['base', '#tab-base', '.strays'],
      ['links', '#tab-links', '[aria-busy=false]'],
      ['export', '.toolbar [aria-expanded]', '.export'],
      ['link', '.link-title', '.link-detail'],
      ['paused', 'footer button:has(.pause)', '.unchecked-notice'],
    ]) {
      await popup.click(selector);
      await expect.poll(() => popup.text(result)).toBeTruthy();
      await expectToFit(`popup-${name}`, popup);
    }
    await popup.close();
    await expectToFit(
      'popup-danger',
      await it.popup(await it.open(LINKS, { url: RICH.replace('ann:pw@', '') })),
    );
  });

  test('the values of an address fit, and so does the way to it', async () => {
    const url = `https://a.example/?state=${btoa('{"next":"/a?b=1"}')}&pwd=a&Expires=1234567890&Key-Pair-Id=a`;
    it.proxy.serve('https://b.example/?id=1', { status: 302, body: '', headers: { location: url } });
    const page = await it.open('<a href="https://b.example/?id=1">Go</a>');
    await Promise.all([page.waitForNavigation(), page.click('a')]);
    const popup = await it.popup(page);
    await popup.click('.opener');
    await expect.poll(() => popup.text('.trail')).toContain(say('trail.allow'));
    await expectToFit('popup-values', popup);
  });

  test('the settings, the inspector and the welcome page fit', async () => {
    await it.store({ protectedSites: ['marrowbank.example'], trustedSites: ['sites.google.com'] });
    const options = await it.openOwn('options.html');
    expect(await textOf(options, 'h1')).toContain(say('options.title'));
    await expectToFit('settings', options);
    await expectToFit('welcome', await it.openOwn('welcome.html'));
    const page = await it.openOwn('inspector.html');
    for (const [name, tab, fields, result] of [
      ['one', 'inspect', { subject: RICH }, '.characters'],
      [
        'many',
        'inspect',
        {
          subject: `${DANGER}\n${CAUTION}\nhttps://example.com/\nhttp://a:b/\nhttps://sites.google.com/paypal-login`,
        },
        '.many',
      ],
      ['compare', 'compare', { first: RICH, second: 'https://A.example/%7e?a=1' }, '.comparison'],
      ['resolve', 'resolve', { reference: '../a b', base: 'https://example.com/x/y/z' }, '.steps'],
      ['encode', 'encode', { plain: 'a 中', host: '203.0.113.7' }, '.characters-table'],
    ]) {
      await page.click(`#tab-${tab}`);
      for (const [id, text] of Object.entries(fields)) await fill(page, `#${id}`, text);
      await page.waitForSelector(result);
      await expectToFit(`inspector-${name}`, page);
    }
  });
});
