import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { clickButton, fill, pointAt, textOf, textsOf } from './actions';
import { CAUTION, DANGER, testOnce, useBrowser } from './harness';

const it = useBrowser();
const LINK = `<a id="link" href="${DANGER}">Sign in</a>`;

async function add(options, list, text) {
  await options.bringToFront();
  await fill(options, `#${list}-input`, text);
  await options.click(`#${list} [type=submit]`);
}

describe('settings apply to open tabs at once', () => {
  testOnce(
    'a protected site gets the lookalike checks, and is refused if it is no site or warns itself',
    async () => {
      const page = await it.open(
        '<a id="link" href="https://quillfeather.example.login.evil.example/">Payslip</a> <a href="https://www.quillfeather.example/">Home</a>',
      );
      await it.expectQuiet(page, 2);
      const options = await it.openOwn('options.html');
      await add(options, 'protected', 'https://www.Quillfeather.example/login, co.uk paypa1.com');
      await expect.poll(() => textsOf(options, '#protected li')).toEqual(['quillfeather.example']);
      await expect
        .poll(() => textsOf(options, '#protected .problem p'))
        .toEqual([
          expect.stringContaining('"co.uk" is not a site'),
          expect.stringContaining('"paypa1.com" itself looks deceptive'),
        ]);
      await it.expectBadge(page, '1');
      await page.bringToFront();
      await pointAt(page, '#link');
      await it.expectCard(page, 'This is not quillfeather.example. It may be a scam.');
    },
  );

  test('a page cannot try guesses at protected sites under a resting pointer', async () => {
    await it.store({ protectedSites: ['quillfeather.example'] });
    const page = await it.open('<a id="link" href="/">Read more</a>');
    await pointAt(page, '#link');
    await expect.poll(() => it.scriptsIn(page, 'top')).toContain('link-checks');
    await page.$eval('#link', (link) => link.setAttribute('href', 'https://quillfaether.example/'));
    await it.expectBadge(page, '1');
    // Longer than such a card would wait before it shows.
    await new Promise((resolve) => setTimeout(resolve, 900));
    expect(await it.card(page)).toBe('');
    await pointAt(page, '#link');
    await it.expectCard(page, 'like quillfeather.example');
  });

  testOnce.each(['warnings', 'all'])(
    'a card that shows for %s names no protected site until the person has chosen the link',
    async (hoverCard) => {
      await it.store({ protectedSites: ['quillfeather.example'], hoverCard });
      const page = await it.open('<a id="link" href="/">Read more</a>');
      await pointAt(page, '#link');
      // The pointer's first move is looked at only once this script has come.
      await expect.poll(() => it.scriptsIn(page, 'top')).toContain('link-checks');
      await page.$eval('#link', (link) =>
        link.setAttribute('href', 'https://quillfeather.example.login.faceboook.example/'),
      );
      await it.expectCard(page, 'like Facebook');
      await new Promise((resolve) => setTimeout(resolve, 900));
      expect(await it.card(page)).not.toContain('not quillfeather');
      await pointAt(page, '#link');
      await it.expectCard(page, 'not quillfeather.example');
    },
  );

  test('a page that imitates a protected site gets its notice once the person is there', async () => {
    await it.store({ protectedSites: ['quillfeather.com'] });
    const page = await it.open('', { url: 'https://quillfeather.com.evil.example/' });
    await it.expectBadge(page, '1');
    expect(await it.card(page)).toBe('');
    await page.keyboard.press('Tab');
    await it.expectCard(page, 'This is not quillfeather.com. It may be a scam.');
    await it.store({ protectedSites: ['quillfeather.com'], trustedSites: ['evil.example'] });
    await expect.poll(() => it.card(page)).toBe('');
  });

  testOnce('a false alarm is silenced in two clicks, and that can be undone', async () => {
    const page = await it.open(
      `<a href="${CAUTION}">Photos</a> <a href="${CAUTION}out?to=${DANGER}">Onward</a>`,
    );
    await it.expectBadge(page, '2');
    const popup = await it.popup(page, 'links');
    await popup.click('[aria-label="Trust faceboook.example"]');
    // The link that forwards from the trusted site still warns.
    await it.expectBadge(page, '1');
    expect((await it.stored()).trustedSites).toEqual(['faceboook.example']);
    await popup.click('.confirmation button', 'Undo');
    await it.expectBadge(page, '2');
  });

  testOnce('the hover card shows for every link, or never', async () => {
    const page = await it.open(`${LINK} <a id="honest" href="https://www.example.com/">Home</a>`);
    const choose = async (hoverCard) => {
      await it.control.bringToFront();
      await it.control.click(`[value=${hoverCard}]`);
      await expect.poll(it.stored).toMatchObject({ hoverCard });
      await page.bringToFront();
    };
    await choose('all');
    await pointAt(page, '#honest');
    await it.expectCard(
      page,
      "Goes to example.com\nWhereto doesn't know who runs this site.\nNo warning signs in the address",
    );
    await pointAt(page, '#link');
    await it.expectCard(page);
    await it.store({ hoverCard: 'never' });
    await expect.poll(() => it.card(page)).toBe('');
    await it.expectBadge(page, '1');
  });

  testOnce('the click guard can be switched off', async () => {
    const page = await it.open(`${LINK} <a href="${CAUTION}">Photos</a>`);
    await it.expectBadge(page, '2');
    await it.control.bringToFront();
    await it.control.click('#guard');
    // The badge shows when the page has heard of this second change, and so of the first.
    await add(it.control, 'trusted', CAUTION);
    await it.expectBadge(page, '1');
    await page.bringToFront();
    await page.click('#link');
    await expect.poll(() => page.url()).toBe(DANGER);
  });

  test('pausing stops the checks on one site, its frames included, until it is resumed', async () => {
    const other = await it.open(LINK, { url: 'https://www.example.com/' });
    const page = await it.open(`${LINK}<iframe srcdoc="<a href=${CAUTION}>Photos</a>"></iframe>`);
    await it.expectBadge(page, '2');
    const popup = await it.popup(page);
    await popup.click('footer button', 'Pause here');
    await it.expectBadge(page, '');
    await expect
      .poll(() => popup.text('.unchecked-notice'))
      .toBe('Links not checked. Whereto is paused on this site.');
    expect(await it.badge(other)).toBe('1');
    await popup.click('footer button', 'Resume here');
    await it.expectBadge(page, '2');
    await expect.poll(() => popup.text('#tab-links')).toBe('Links 2 2 warnings');
  });
});

describe('saving', () => {
  async function importText(options, text) {
    const path = join(it.scratch, 'import.json');
    writeFileSync(path, text);
    await (await options.$('#backup input')).uploadFile(path);
  }

  test('an export imports again, and adds to what is there', async () => {
    await it.store({ protectedSites: ['quillfeather.example'], clickGuard: false });
    const options = await it.openOwn('options.html');
    await clickButton(options, 'Export settings');
    const exported = await it.downloaded('whereto-settings.json');
    expect(JSON.parse(exported).version).toBe(1);
    await it.store({ protectedSites: ['other.example'] });
    await importText(options, exported);
    await expect
      .poll(it.stored)
      .toMatchObject({ protectedSites: ['other.example', 'quillfeather.example'], clickGuard: false });
  });

  testOnce(
    'an import reads its protected sites as typed ones are read, and says what needs a permission',
    async () => {
      const options = await it.openOwn('options.html');
      await add(options, 'protected', '(quillfeather.example, thornbank.example)');
      await expect
        .poll(it.stored)
        .toMatchObject({ protectedSites: ['quillfeather.example', 'thornbank.example'] });
      await importText(
        options,
        JSON.stringify({
          ...(await it.stored()),
          protectedSites: ['www.larkmoor.example', 'paypa1.com'],
          learnFromHistory: true,
        }),
      );
      await expect
        .poll(() => textOf(options, '#backup [role=status]'))
        .toContain('permission to read your history');
      expect(await textOf(options, '#backup [role=status]')).toContain('"paypa1.com" was not protected');
      expect((await it.stored()).protectedSites).toEqual([
        'larkmoor.example',
        'quillfeather.example',
        'thornbank.example',
      ]);
    },
  );

  testOnce('a damaged import is refused with the reason, and changes nothing', async () => {
    await it.store({ trustedSites: ['kept.example'] });
    const before = await it.stored();
    const options = await it.openOwn('options.html');
    await importText(
      options,
      JSON.stringify({ ...before, trustedSites: ['new.example'], clickGuard: 'maybe' }),
    );
    await expect
      .poll(() => textOf(options, '#backup [role=status]'))
      .toBe('Nothing was changed. The file has a bad value in "clickGuard": "maybe"');
    expect(await it.stored()).toEqual(before);
  });

  testOnce('two pages that save at once lose nothing', async () => {
    const pages = [await it.openOwn('options.html'), await it.openOwn('options.html')];
    const addMany = (prefix) =>
      Promise.all(
        Array.from({ length: 15 }, (_, at) =>
          chrome.runtime.sendMessage({
            type: 'change-settings',
            change: { kind: 'add', list: 'trustedSites', sites: [`${prefix}${at}.example`] },
          }),
        ),
      );
    await Promise.all([pages[0].evaluate(addMany, 'one'), pages[1].evaluate(addMany, 'two')]);
    for (const page of pages)
      await expect.poll(() => page.$$eval('#trusted li', (items) => items.length)).toBe(30);
  });
});

testOnce('of 5,000 sites in a list a hundred are drawn, and the filter finds any', async () => {
  const sites = Array.from({ length: 5000 }, (_, at) => `site${at}.example`);
  await it.store({ protectedSites: sites, trustedSites: sites, pausedSites: sites });
  const page = await it.openOwn('options.html');
  await expect.poll(() => textsOf(page, '#trusted li')).toHaveLength(100);
  await fill(page, '#trusted input[type=search]', 'site4999');
  await clickButton(page, 'Remove site4999.example', '#trusted');
  await expect.poll(async () => (await it.stored()).trustedSites.length).toBe(4999);
});
