import axe from 'axe-core';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clickButton, fill } from '../../browser/actions';
import { CAUTION, DANGER, isFirefox, useBrowser } from '../../browser/harness';

const RICH = `https://ann:pw@shop.xn--pypal-4ve.example:8443/a/../b.html;v=2?q=caf%C3%A9&next=${encodeURIComponent(DANGER)}#top`;
const LINKS = `<a href="${DANGER}">Sign in</a> <a href="${CAUTION}">Photos</a> <a href="#top">Top</a> <a href="http://a:b/">Broken</a>`;

// The pages have the same markup, colours and strings in both browsers.
describe.skipIf(isFirefox).each(['light', 'dark'])('axe-core finds nothing in the %s theme', (theme) => {
  const it = useBrowser({ dark: theme === 'dark' });

  /** Loads axe as a file of the extension's copy, since its CSP allows no other script. */
  async function expectNoViolations(surface) {
    const { dark, violations } = await surface.evaluate(async () => {
      const script = Object.assign(document.createElement('script'), { src: '/axe.js' });
      await new Promise((resolve) => document.head.appendChild(script).addEventListener('load', resolve));
      const result = await window.axe.run({ preload: false });
      return {
        dark: window.matchMedia('(prefers-color-scheme: dark)').matches,
        violations:
          result.passes.length === 0
            ? ['axe checked nothing']
            : result.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      };
    });
    expect(dark).toBe(theme === 'dark');
    expect(violations).toEqual([]);
  }

  test('in the popup', async () => {
    it.addFile('axe.js', axe.source);
    const page = await it.open(LINKS, {
      url: 'https://paypal-login.example.net:8443/a.html?q=%7B%22a%22:1%7D#top',
      head: '<base href="https://cdn.example.com/"><base href="/">',
    });
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('#tab-links')).toContain('2 warnings');
    await expectNoViolations(popup);
    for (const [selector, label, result] of [
      ['.opener', '', '.decoded'],
      ['button', 'Edit', '.editor'],
      ['#tab-base', '', '.strays'],
      ['#tab-links', '', '[aria-busy=false]'],
      ['button', 'Export', '.export'],
      ['.link-title', '', '.link-detail'],
      ['footer button', 'Pause here', '.unchecked-notice'],
    ]) {
      await popup.click(selector, label);
      await expect.poll(() => popup.text(result)).toBeTruthy();
      await expectNoViolations(popup);
    }
  });

  test('in the inspector', async () => {
    const page = await it.openOwn('inspector.html');
    await expectNoViolations(page);
    for (const [tab, fields, result] of [
      ['inspect', { subject: 'example' }, '.offer'],
      ['inspect', { subject: RICH }, '.characters'],
      ['inspect', { subject: `${DANGER}\n${CAUTION}\nnothing\nhttps://example.com/` }, '.many'],
      ['compare', { first: RICH, second: 'https://A.example/%7e?a=1' }, '.comparison'],
      ['resolve', { reference: '../a b', base: 'https://example.com/x/y/z' }, '.steps'],
      ['encode', { plain: 'a 中', host: '203.0.113.7' }, '.characters-table'],
    ]) {
      await page.click(`#tab-${tab}`);
      for (const [id, text] of Object.entries(fields)) await fill(page, `#${id}`, text);
      await page.waitForSelector(result);
      await expectNoViolations(page);
    }
  });

  test('on the options and welcome pages', async () => {
    await it.store({ protectedSites: ['quillfeather.example'], trustedSites: ['xn--mnchen-3ya.example'] });
    const options = await it.openOwn('options.html');
    await fill(options, '#paused-input', 'nonsense');
    await clickButton(options, 'Pause');
    await options.waitForSelector('.problem p');
    await expectNoViolations(options);
    await expectNoViolations(await it.openOwn('welcome.html'));
  });
});

describe.skipIf(isFirefox)('every visible string comes from the locale file', () => {
  const it = useBrowser({ install: false });

  test('so with each message blanked, only the addresses that were given remain', async () => {
    const path = '_locales/en/messages.json';
    const messages = JSON.parse(readFileSync(join(it.folder, path), 'utf8'));
    const blanked = Object.fromEntries(Object.keys(messages).map((key) => [key, { message: '§' }]));
    it.addFile(path, JSON.stringify({ ...blanked, language: messages.language }));
    await it.install();
    await it.ownPage('welcome.html');
    const words = (surface) =>
      surface.evaluate(() => {
        const labels = Array.from(document.querySelectorAll('*'), (element) =>
          ['aria-label', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
        );
        const copy = document.body.cloneNode(true);
        for (const data of copy.querySelectorAll('.raw, .site, .target, script')) data.remove();
        return `${document.title} ${copy.textContent} ${labels.flat().join(' ')}`.match(/[a-z]+/gi) ?? [];
      });

    const inspector = await it.openOwn('inspector.html');
    for (const [id, text] of Object.entries({
      reference: '../a',
      base: 'https://example.com/x/y',
      plain: 'a',
      host: '203.0.113.7',
    }))
      await fill(inspector, `#${id}`, text);
    for (const [text, result] of [
      ['example', '.offer'],
      [RICH, '.characters'],
      [`${DANGER}\n!`, '.many'],
    ]) {
      await fill(inspector, '#subject', text);
      await inspector.waitForSelector(result);
      expect(await words(inspector)).toEqual([]);
    }
    for (const name of ['options.html', 'welcome.html'])
      expect(await words(await it.openOwn(name))).toEqual([]);
    const popup = await it.popup(await it.open(`<a href="${DANGER}"></a>`));
    for (const [view, result] of [
      ['address', '.row'],
      ['links', '.link-row'],
      ['base', '.frame-base'],
    ]) {
      await popup.click(`#tab-${view}`);
      await expect.poll(() => popup.text(result)).toBeTruthy();
      expect(await words(popup)).toEqual([]);
    }
  });
});
