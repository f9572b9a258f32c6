import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chooseFromContextMenu, pressShortcut } from './browser-ui';
import { clickButton, DANGER, fill, pressWithControl, textOf, textsOf, useBrowser, WARNING } from './harness';

const it = useBrowser();

async function inspect(text) {
  const page = await it.openOwn('inspector.html');
  await fill(page, '#subject', text);
  return page;
}
const expectText = (page, selector) => expect.poll(() => textOf(page, selector));
const sites = (page) => textsOf(page, '.many tbody .site-cell');

describe('the inspector opens', () => {
  test('from the popup', async () => {
    const popup = await it.popup(await it.open(''));
    await popup.click('footer button', 'Inspect another URL');
    await expectText(await it.ownPage('inspector.html'), '.empty').toContain(
      'never opened, fetched or saved',
    );
  });

  test('from the click guard, with the link and its text, and none of it in its own address', async () => {
    const page = await it.open('<a id="link" href="https://ann:hunter2@evil.example/">paypal.com</a>');
    await it.expectBadge(page, '1');
    await page.click('#link');
    await it.press(page, 'Inspect');
    const inspector = await it.ownPage('inspector.html');
    await expectText(inspector, '.findings').toContain('Goes to evil.example, not paypal.com');
    expect(await inspector.evaluate(() => location.href)).toBe(`${it.origin}/inspector.html`);
    expect(await inspector.$eval('#subject', ({ value }) => value)).toBe('https://ann:*******@evil.example/');
    expect(await inspector.evaluate(() => document.body.innerText)).not.toContain('hunter2');
    // Neither the page nor the text sticks to what is given next.
    await fill(inspector, '#subject', 'example.com/login');
    await expectText(inspector, '.verdict').toBe('Goes to example.com No warning signs in the address');
  });

  test('from "Inspect link", with the link as written', async () => {
    await chooseFromContextMenu(
      it,
      await it.open('<a id="link" href="http://0xCB007107/">Invoice</a>'),
      '#link',
      'Inspect link',
    );
    const inspector = await it.ownPage('inspector.html');
    await expectText(inspector, '.url').toBe('http://0xCB007107/');
    expect(await textOf(inspector, '.verdict')).toBe('Goes to 203.0.113.7 Danger');
  });

  test('from "Inspect selection"', async () => {
    const page = await it.open('<span id="text">hxxps://paypa1[.]example/x</span>');
    await page.$eval('#text', (text) => getSelection().selectAllChildren(text));
    await chooseFromContextMenu(it, page, '#text', 'Inspect selection');
    await expectText(await it.ownPage('inspector.html'), '.verdict').toBe('Goes to paypa1.example Danger');
  });

  test('by its keyboard shortcut', async () => {
    expect(await it.control.evaluate(() => chrome.commands.getAll())).toContainEqual(
      expect.objectContaining({ name: 'inspector', shortcut: expect.stringContaining('U') }),
    );
    await pressShortcut(it);
    await expectText(await it.ownPage('inspector.html'), 'h1').toBe('Whereto Inspector');
  });
});

describe('one URL', () => {
  test('is judged as it is typed', async () => {
    const page = await it.openOwn('inspector.html');
    await page.type('#subject', 'paypal.com');
    await expectText(page, '.verdict').toBe('Goes to paypal.com No warning signs in the address');
    await page.keyboard.type('.evil.example');
    await expectText(page, '.verdict').toBe('Goes to evil.example Danger');
    expect(await textOf(page, '.changes')).toContain('https:// was assumed');
  });

  test('is reported as incomplete if it is relative, until its page is given', async () => {
    const page = await inspect('../a.html');
    await expectText(page, '.findings').toBe('Incomplete: a relative reference needs a base.');
    await fill(page, '#page', 'https://www.example.com/x/y/');
    await expectText(page, '.reads-as').toContain('https://www.example.com/x/a.html');
  });

  test('has its values decoded in place, and its carried URL opened in turn', async () => {
    const page = await inspect(
      `https://shop.example/out?state=${btoa('{"cart":7}')}&next=${encodeURIComponent(DANGER)}`,
    );
    await clickButton(page, 'Decode base64');
    await clickButton(page, 'Format JSON');
    await expectText(page, '.decoded .decoded').toBe('{ "cart": 7 }');
    await clickButton(page, 'Inspect paypal.com.account-check.example');
    await expectText(page, '.url').toBe(DANGER);
    await clickButton(page, 'Back');
    await expectText(page, '#verdict').toBe('Goes to shop.example');
  });

  test('is copied without tracking', async () => {
    const inner = 'https://Example.com/a%2fb?utm_source=x&q=a+b&fbclid=1#top';
    const page = await inspect(`https://linkprotect.cudasvc.com/url?a=${encodeURIComponent(inner)}`);
    await clickButton(page, 'Copy without tracking');
    await expectText(page, '.result-actions > [role=status]').toBe('Copied');
    await fill(page, '#subject', '');
    await page.focus('#subject');
    await pressWithControl(page, 'v');
    await expect
      .poll(() => page.$eval('#subject', ({ value }) => value))
      .toBe('https://Example.com/a%2fb?q=a+b#top');
  });
});

describe('many URLs', () => {
  const LIST = `\ufeffLinks from ticket 7\r\n\r\nhttps://zebra.example/\r\n${DANGER}\r\nnot a link\r\nhxxp://apes[.]example/\r\n`;

  test('become a table that sorts and filters, with no row for a line of words', async () => {
    const page = await inspect(LIST);
    await expectText(page, '#summary').toBe('3 links, 1 warning');
    expect((await sites(page))[0]).toBe('account-check.example');
    await clickButton(page, 'Site');
    await expect.poll(() => sites(page)).toEqual(['account-check.example', 'apes.example', 'zebra.example']);
    await clickButton(page, 'Site');
    await fill(page, 'input[type=search]', 'https:');
    await expect.poll(() => sites(page)).toEqual(['zebra.example', 'account-check.example']);
    await clickButton(page, DANGER);
    await expectText(page, '.findings').toContain(WARNING);
  });

  test('are read from a file that is opened or dropped', async () => {
    const page = await it.openOwn('inspector.html');
    const path = join(it.scratch, 'links.txt');
    writeFileSync(path, LIST);
    await (await page.$('input[type=file]')).uploadFile(path);
    await expectText(page, '#summary').toBe('3 links, 1 warning');
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['https://a.example/\nhttps://b.example/'], 'two.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    await expect.poll(() => sites(page)).toEqual(['a.example', 'b.example']);
  });

  test('are taken from HTML inertly, with its base and link texts', async () => {
    const page =
      await inspect(`<base href="https://files.example/docs/"><link rel="stylesheet" href="style.css"><img src="pixel.gif" onerror="document.title = 'ran'">
      <script>document.title = 'ran'</script><iframe src="frame.html"></iframe>
      <a href="a.pdf">Terms</a> <a href="https://evil.example/">pay<span hidden>ment </span>pal.com</a> <p>Or see https://loose.example/x.</p>`);
    await expect
      .poll(() => sites(page))
      .toEqual(['evil.example', 'files.example', 'files.example', 'loose.example']);
    expect(await textOf(page, '.many tbody tr')).toContain('Goes to evil.example, not paypal.com');
    expect(await page.title()).toBe('Whereto inspector');
    expect(it.proxy.requests.filter((url) => url.includes('.example'))).toEqual([]);
  });

  test('keep their links when they are copied from a page', async () => {
    const mail = await it.open(
      '<p id="mail">Sign in at <a href="https://evil.example/">paypal.com</a> today</p>',
    );
    await mail.click('#mail', { offset: { x: 2, y: 2 } });
    await pressWithControl(mail, 'a');
    await pressWithControl(mail, 'c');
    const page = await it.openOwn('inspector.html');
    await page.click('#subject');
    await pressWithControl(page, 'v');
    await expectText(page, '.many').toContain('Goes to evil.example, not paypal.com');
  });

  test('are taken up to 50,000 lines, and refused past that with the limit named', async () => {
    const lines = (count) => Array.from({ length: count }, (_, at) => `https://example.com/${at}`).join('\n');
    const page = await inspect(lines(50_000));
    await expectText(page, '#summary').toBe('50,000 links, 0 warnings');
    await page.$eval('.table-window', (table) => table.scrollTo(0, table.scrollHeight));
    await expectText(page, '.many tbody tr:last-child').toContain('https://example.com/49999');
    await fill(page, '#subject', lines(50_001));
    await expectText(page, '[role=alert]').toContain('more than 50,000 lines');
  });
});

describe('the other tools', () => {
  test('Resolve shows where each part comes from, the merge and each dot segment', async () => {
    const page = await it.openOwn('inspector.html');
    await page.click('#tab-resolve');
    await fill(page, '#reference', './../g?y#s');
    await expectText(page, '.problem').toBe('Incomplete: a relative reference needs a base.');
    await fill(page, '#base', 'http://a/b/c/d;p?q');
    await expectText(page, '.output').toBe('http://a/b/g?y#s');
    expect(await textsOf(page, '.steps .step-line')).toEqual([
      'Scheme http from the base',
      'Authority a from the base',
      'Path /b/c/./../g from both',
      'Query ?y from the reference',
      'Fragment #s from the reference',
      'The base, up to its last slash /b/c/',
      'Dropped from the base d;p',
      'Added by the reference ./../g',
      '"." is dropped /b/c/../g',
      '".." removes "c" /b/g',
    ]);
  });

  test('Encode shows the bytes of each character, a host in both forms, and an IP in all its spellings', async () => {
    const page = await it.openOwn('inspector.html');
    await page.click('#tab-encode');
    await fill(page, '#plain', 'a/中');
    await expect
      .poll(() => textsOf(page, '.characters-table tbody tr'))
      .toEqual([
        'a U+0061 61 unreserved a',
        '/ U+002F 2F reserved /',
        '中 U+4E2D E4 B8 AD must be escaped %E4%B8%AD',
      ]);
    await page.select('#direction', 'decode');
    await page.select('#context', 'form');
    await fill(page, '#plain', 'a+%E4%B8%AD');
    await expectText(page, '.step-line').toBe('Result a 中');
    await fill(page, '#host', 'münchen.de');
    await expectText(page, '[aria-labelledby=host-title]').toContain(
      'Punycode xn--mnchen-3ya.de Unicode münchen.de',
    );
    await fill(page, '#host', '203.0.113.7');
    await expectText(page, '[aria-labelledby=host-title]').toContain(
      'As one decimal number 3405803783 In hexadecimal 0xCB007107',
    );
  });
});
