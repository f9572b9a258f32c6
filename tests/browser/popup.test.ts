import { describe, expect, test } from 'vitest';
import { until } from '../../scripts/browser/until';
import { CAUTION, DANGER, isFirefox, testOnce, useBrowser, WARNING } from './harness';

const it = useBrowser();

describe('the Address view', () => {
  test('opens first, and explains every part', async () => {
    const page = await it.open('', {
      url: 'https://shop.example.co.uk:8443/a/b/list.html;v=2?q=caf%C3%A9&flag#top',
    });
    const popup = await it.popup(page);
    expect(await popup.text('header')).toBe(
      'You are on example.co.uk No warning signs in the address A little-known site',
    );
    expect(await popup.text('[aria-selected=true]')).toBe('Address');
    expect(await popup.texts('.row dt')).toEqual([
      'Scheme',
      'Subdomain',
      'Domain',
      'Port',
      'Path',
      'Parameters',
      'Query',
      'Fragment',
    ]);
    expect(await popup.texts('.row:has(.explanation):has(button[aria-label^=Copy])')).toHaveLength(8);
    expect(await popup.text('.row.part-domain')).toContain('Public suffix: co.uk');
    expect(await popup.text('.row.part-port')).toContain('Not the default, which is 443');
    expect(await popup.text('.row.part-query')).toContain(
      'q = café Written as caf%C3%A9 flag A name with no value.',
    );
    expect(await popup.text('.row.part-fragment')).toContain('Never sent to the server');
  });

  testOnce('lights up the span of the row that is pointed at', async () => {
    const popup = await it.popup(await it.open('', { url: 'https://shop.example.com/a?b=c' }));
    await popup.evaluate(() =>
      document.querySelector('.row.part-query').dispatchEvent(new window.Event('pointerenter')),
    );
    await expect.poll(() => popup.texts('.url .lit')).toEqual(['b=c']);
  });

  testOnce('masks a password until it is asked for', async () => {
    const popup = await it.popup(
      await it.open('', { url: 'https://example.com/out?to=https%3A%2F%2Fann%3Ahunter2%40db.example%2F' }),
    );
    expect(await popup.evaluate(() => document.body.outerHTML)).not.toContain('hunter2');
    await popup.click('.reveal');
    await expect.poll(() => popup.text('.url')).toContain('hunter2');
  });

  testOnce('warns about the page itself, and shows its host in punycode', async () => {
    const popup = await it.popup(
      await it.open('<a href="/next">Next</a>', { url: 'https://xn--pypal-4ve.example/' }),
    );
    expect(await popup.text('header')).toBe('You are on xn--pypal-4ve.example Danger');
    expect(await popup.text('.findings')).toContain(
      'Its letter number 2 is from another alphabet (Cyrillic, U+0430)',
    );
    expect(await popup.text('.characters')).toBe('а U+0430 Cyrilliclooks like a');
  });

  test('says that links were not checked on a page where extensions cannot run', async () => {
    const page = await it.newPage();
    // Firefox never reports that such a page has loaded.
    page.goto(isFirefox ? 'about:license' : 'chrome://version/').catch(() => undefined);
    await until('the page', () => page.evaluate(() => /license|version/.test(location.href)));
    const popup = await it.popup(page);
    await expect
      .poll(() => popup.text('.unchecked-notice'))
      .toBe("Links not checked. The browser doesn't let extensions read this page.");
  });

  test("still takes the address apart on the browser's store, where extensions cannot run", async () => {
    const url = isFirefox
      ? 'https://addons.mozilla.org/firefox/'
      : 'https://chromewebstore.google.com/category';
    const popup = await it.popup(await it.open(`<a href="${DANGER}">Sign in</a>`, { url }));
    await expect.poll(() => popup.text('.unchecked-notice')).toContain('Links not checked.');
    expect(await popup.text('.url')).toBe(url);
    expect(await popup.texts('.row dt')).toEqual(['Scheme', 'Subdomain', 'Domain', 'Path']);
  });
});

describe('the Links view', () => {
  const BODY = `<a href="https://zebra.example/">Zebra</a> <a href="${CAUTION}">Photos</a> <a href="../a.html" target="_blank">Sibling</a>
    <a href="http://bad host/">Broken</a> <a href="https://apes.example/">Apes</a> <div style="height:3000px"></div><a id="far" href="${DANGER}">Sign in</a>`;

  testOnce(
    'lists warnings first, then other sites, then its own, and an invalid link with its reason',
    async () => {
      const popup = await it.popup(
        await it.open(BODY.replace('bad host', 'example.com:99999'), {
          url: 'https://mail.example.org/x/y/z',
        }),
        'links',
      );
      await expect
        .poll(() => popup.texts('.link-title'))
        .toEqual(['Sign in', 'Photos', 'Broken', 'Apes', 'Zebra', 'Sibling']);
      expect(await popup.text('#tab-links')).toBe('Links 6 2 warnings');
      const rows = await popup.evaluate(() =>
        Array.from(document.querySelectorAll('.link-row'), (row) =>
          Array.from(row.querySelectorAll('.link-line > *'), (cell) => cell.textContent).filter(Boolean),
        ),
      );
      expect(await popup.text('.link-row')).toContain(`${WARNING} account-check.example`);
      expect(rows[2]).toEqual([
        'Broken',
        "Its port isn't a number from 0 to 65535.",
        'written',
        'http://example.com:99999/',
      ]);
      expect(rows[3]).toEqual(['Apes', 'apes.example', 'opens', 'https://apes.example/']);
      expect(rows[5]).toEqual([
        'Sibling',
        'example.org',
        'relative',
        '../a.html',
        'opens',
        'https://mail.example.org/x/a.html',
        '_blank',
      ]);
    },
  );

  testOnce('filters, and scrolls to a link, and leaves the DOM as it was', async () => {
    const page = await it.open(BODY);
    const before = await page.content();
    const popup = await it.popup(page, 'links');
    await expect.poll(() => popup.texts('.link-title')).toHaveLength(6);
    await popup.evaluate(() => {
      const filter = document.querySelector('input[type=search]');
      filter.value = 'ACCOUNT-check';
      filter.dispatchEvent(new window.Event('input'));
    });
    await expect.poll(() => popup.texts('.link-title')).toEqual(['Sign in']);
    await popup.click('[aria-label="Show on page"]');
    await expect
      .poll(() => page.$eval('#far', () => scrollY > 2000 && document.querySelector(':root > div') !== null))
      .toBe(true);
    await expect.poll(() => page.content()).toBe(before);
  });

  testOnce('shows the hops of a wrapped link', async () => {
    const wrapped = `https://linkprotect.cudasvc.com/url?a=${encodeURIComponent(`https://www.google.com/url?q=${DANGER}`)}`;
    const popup = await it.popup(await it.open(`<a href="${wrapped}">Invoice</a>`), 'links');
    await popup.click('.link-title');
    await expect
      .poll(() => popup.texts('.hop-head'))
      .toEqual(['cudasvc.com Barracuda', 'google.com Google', 'account-check.example Destination']);
  });

  test('gives the query in the encoding of the document, as the browser sends it', async () => {
    const headers = { 'content-type': 'text/html; charset=windows-1252' };
    const popup = await it.popup(
      await it.open('<a href="https://example.com/?q=&eacute;">Query</a>', { headers, whole: true }),
      'links',
    );
    await expect.poll(() => popup.text('.link-row')).toContain('https://example.com/?q=%E9');
  });

  testOnce('says so when a page has no links', async () => {
    const popup = await it.popup(await it.open(''), 'links');
    await expect.poll(() => popup.text('.empty')).toBe('This page has no links.');
  });
});

describe('the Base view', () => {
  const baseOf = async (body, options) => {
    const popup = await it.popup(await it.open(body, options), 'base');
    return () => popup.text('#panel');
  };

  test('shows a base on another site, its target, a later one, and the fragment links that leave', async () => {
    const head = '<base href="//cdn.example.net/files/" target="_blank"><base href="/second/">';
    const page = await it.open('<a href="#top">Top</a> <a href="doc.pdf">Document</a>', { head });
    const popup = await it.popup(page, 'base');
    await expect
      .poll(() => popup.text('#panel'))
      .toContain(
        '1 fragment link leaves the page because of the base. #top → https://cdn.example.net/files/#top',
      );
    expect(await popup.texts('.row')).toEqual([
      "Base https://cdn.example.net/files/ From the page's <base> element. Relative links resolve against it. Written as //cdn.example.net/files/ Relative links go to another site, example.net.",
      'Target _blank Set by <base>. Links open here unless they name a target.',
      'Ignored /second/ Only the first <base> with an href counts.',
    ]);
    await popup.click('#tab-links');
    await expect
      .poll(async () => (await popup.texts('.link-row'))[1])
      .toContain('https://cdn.example.net/files/doc.pdf _blank');
  });

  testOnce("names the document's URL when there is no element", async () => {
    await expect.poll(await baseOf('')).toContain("The document's own URL");
  });

  test.each([
    ['javascript:void(0)', 'may not be a data: or javascript: address'],
    ['http://[bad/', "isn't a valid address"],
  ])('explains why a base of %s is ignored', async (href, reason) => {
    await expect.poll(await baseOf('', { head: `<base href="${href}">` })).toContain(reason);
    // Chromium reports the page's own mistake.
    expect(it.takeErrors().filter((error) => !/base/i.test(error))).toEqual([]);
  });

  test('names the parent for a srcdoc frame, and none for a data: frame', async () => {
    const text = await baseOf(
      `<iframe srcdoc="<a href=a>a</a>"></iframe><iframe src="data:text/html,<a href=b>b</a>"></iframe>`,
    );
    await expect.poll(text).toContain('From the parent document');
    await expect.poll(text).toContain("None. Relative links don't resolve");
  });

  test.each([
    [
      'a sandboxed srcdoc frame',
      '<iframe sandbox srcdoc="<base href=https://files.example/><a href=a>a</a>"></iframe>',
    ],
    ['a sandboxed frame of another site', '<iframe sandbox src="https://frame.example/"></iframe>'],
  ])('describes %s', async (_, body) => {
    it.proxy.serve('https://frame.example/', '<base href="https://files.example/"><a href="a">a</a>');
    await expect.poll(await baseOf(body)).toContain('https://files.example/');
  });
});
