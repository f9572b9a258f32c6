import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chooseFromContextMenu, pressShortcut } from './browser-ui';
import { clickButton, fill, pressWithControl, textOf, textsOf } from './actions';
import { DANGER, useBrowser } from './harness';

const it = useBrowser();

async function inspect(text) {
  const page = await it.openOwn('inspector.html');
  await fill(page, '#subject', text);
  return page;
}
const expectText = (page, selector) => expect.poll(() => textOf(page, selector));
const sites = (page) => textsOf(page, '.many tbody .site-cell');

describe('the inspector opens', () => {
  test("from the popup, with the tab's address", async () => {
    const popup = await it.popup(await it.open('', { url: 'https://a.example/x?q=1' }));
    await popup.click('footer button', 'Inspect');
    const inspector = await it.ownPage('inspector.html');
    await inspector.waitForSelector('.url');
    expect(await textOf(inspector, '.url')).toBe('https://a.example/x?q=1');
  });

  test('from the click guard, with the link and its text, and none of it in its own address', async () => {
    const page = await it.open('<a id="link" href="https://ann:hunter2@evil.example/">paypal.com</a>');
    await it.expectBadge(page, '1');
    await page.click('#link');
    await it.press(page, 'Inspect');
    const inspector = await it.ownPage('inspector.html');
    await expectText(inspector, '.findings').toContain('This is not PayPal. It may be a scam.');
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
    expect(await textOf(page, '.reason')).toContain('This is not PayPal. It may be a scam.');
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
    await expectText(page, '.many').toContain('This is not PayPal. It may be a scam.');
  });
});
