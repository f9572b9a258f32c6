import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { outlookMessage } from '../unit/input/outlook-sample';
import { mail, part, picture, quotedPrintable } from '../unit/input/samples';
import { WRAP } from '../unit/unwrap/wrap';
import { chooseFromContextMenu } from './browser-ui';
import { clickButton, fill, textOf, textsOf } from './actions';
import { DANGER, testOnce, useBrowser } from './harness';

const it = useBrowser();
const sites = (page) => textsOf(page, '.many tbody .site-cell');
const expectText = (page, selector) => expect.poll(() => textOf(page, selector));

async function open(content) {
  const page = await it.openOwn('inspector.html');
  const path = join(it.scratch, 'input');
  writeFileSync(path, content);
  await (await page.$('input[type=file]')).uploadFile(path);
  return page;
}

const MAIL = mail([
  quotedPrintable(
    'text/html',
    `<a href="${DANGER}">Sign in</a> <a href="meow://a.example/">App</a> <a href="a.html">Lost</a>`,
  ),
  part('application/pdf', '%PDF-1.7', 'bill.pdf'),
]);

describe('the inspector reads', () => {
  test.each([
    ['opened', () => open(MAIL)],
    [
      'pasted',
      async () => {
        const page = await it.openOwn('inspector.html');
        await fill(page, '#subject', MAIL);
        return page;
      },
    ],
  ])('a mail that is %s, with the same counts in the summary, the rows and the export', async (_, give) => {
    const page = await give();
    await expectText(page, '#summary').toBe(
      '1 mail, 3 links, 1 file, 1 warning, 2 not checked, 1 part not read',
    );
    expect(await textsOf(page, '.level-cell')).toEqual([
      'Danger',
      'Not checked',
      'Not checked',
      'No warning signs',
      '',
    ]);
    expect(await textOf(page, '.unread')).toContain('bill.pdf');
    await clickButton(page, 'Export');
    await clickButton(page, 'Report');
    const report = await it.downloaded('whereto.txt');
    expect(report).toMatch(/on 3 links[^]*Not read: bill/);
    expect(report.match(/^Not checked/gm)).toHaveLength(3);
  });

  test.each(['invoice.pdf', 'invoice.docx'])(
    'the links, addresses and QR code of %s, with no request',
    async (name) => {
      const page = await open(readFileSync(`tests/unit/input/files/${name}`));
      await expectText(page, '#summary').toBe('6 links, 1 file, 4 warnings');
      expect(await textOf(page, '.many')).toContain('https://paypa1.com/qr');
      expect(it.proxy.requests.filter((url) => /\.example|paypa1/.test(url))).toEqual([]);
    },
  );

  testOnce("Outlook's message", async () => {
    const page = await open(outlookMessage({ '0037': 'Your invoice', 1000: DANGER }));
    await expectText(page, '.group-heading').toMatch(/Your invoice[^]*This is not PayPal/);
  });

  testOnce(
    'a mailbox as one result for each mail, the worst first, with destinations and whole reasons',
    async () => {
      const headers =
        'Authentication-Results: mx.a.example; spf=pass; dmarc=fail\r\nDate: 5 Jan 2026 12:00 +0000\r\nFrom: PayPal <a@gmail.com>';
      const mails = [
        mail([part('text/plain', 'https://a.example/')]),
        mail([part('text/plain', WRAP.safeLinks(DANGER))], headers),
      ];
      const page = await open(mails.map((one) => `From x\n${one}\n`).join(''));
      await expectText(page, '#summary').toBe('2 mails, 1 to act on, 2 links, 2 warnings');
      expect(await textsOf(page, '.group-heading')).toEqual([
        expect.stringMatching(
          /^Danger[^]*Your invoice[^]*PayPal <a@gmail\.com>[^]*Jan \d, 2026[^]*Mail 2[^]*This is not PayPal/,
        ),
        expect.stringMatching(/^No warning signs[^]*Mail 1/),
      ]);
      expect((await textsOf(page, '.destination')).slice(0, 2)).toEqual([DANGER, 'a@gmail.com']);
      expect(await textOf(page, '.many')).toContain(
        'mx.a.example says: SPF pass, DKIM not stated, DMARC fail.',
      );
      expect(
        await page.$$eval('.reason', (all) => all.map((one) => one.scrollWidth <= one.clientWidth)),
      ).toEqual([true, true]);
      await page.evaluate(
        () => void (navigator.clipboard.writeText = async (text) => void (window.copied = text)),
      );
      await clickButton(page, 'Export');
      await clickButton(page, 'Copy indicators');
      await expect.poll(() => page.evaluate('window.copied')).toContain('a[@]gmail[.]com');
    },
  );

  testOnce('a table in UTF-16, and filters it by defanged text', async () => {
    const page = await open(
      Buffer.from(
        '\ufeffDatum\tURL\r\n15.03.2026\thttps://a.example/\r\n16.03.2026\tb[.]example\r\n',
        'utf16le',
      ),
    );
    await expect.poll(() => sites(page)).toEqual(['a.example', 'b.example']);
    await fill(page, 'input[type=search]', 'hxxps://a[.]ex');
    await expect.poll(() => sites(page)).toEqual(['a.example']);
  });

  test('the QR codes of a picture that is opened or pasted', async () => {
    const page = await open(picture(DANGER, 'https://b.example/'));
    await expect.poll(() => sites(page)).toEqual(['account-check.example', 'b.example']);
    await page.$eval(
      '#subject',
      (field, bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }));
        // Firefox gives a made-up paste no files of its own.
        field.dispatchEvent(
          Object.defineProperty(new Event('paste', { bubbles: true, cancelable: true }), 'clipboardData', {
            value: data,
          }),
        );
      },
      [...picture('https://c.example/')],
    );
    await expect.poll(() => sites(page)).toEqual(['c.example']);
  });

  test("a QR code on a page, from the page's menu and with no request", async () => {
    const page = await it.open(
      `<p id="at">Scan this</p><img id="code" src="data:image/png;base64,${picture(DANGER).toString('base64')}">`,
    );
    await chooseFromContextMenu(it, page, '#code', 'Read QR code');
    const inspector = await it.ownPage('inspector.html');
    await expectText(inspector, '.many').toContain('This is not PayPal. It may be a scam.');
    expect(it.proxy.requests).not.toContain(DANGER);
  });

  test('off its main thread, so a long input shows its progress and can be cancelled', async () => {
    const mails = `From \nMIME-Version: 1.0\n\nSee https://a.example/\n\n`.repeat(49_000);
    const page = await open(mails);
    await expectText(page, '.reading').toMatch(/Links found so far: \d/);
    await clickButton(page, 'Cancel');
    await expectText(page, 'p[role=status]').toBe('Reading was cancelled, so nothing was checked.');
    await fill(page, '#subject', `${DANGER}\nhttps://b.example/`);
    await expectText(page, '#summary').toBe('2 links, 1 warning');
  });

  testOnce.each([
    ['PK\x03\x04', 'It is damaged'],
    [Buffer.from('https://a.example/', 'utf16le'), 'encoding'],
  ])('nothing from %j, and says what to do', async (content, advice) => {
    await expectText(await open(content), '.unread').toContain(advice);
  });
});

test.each([1000, 500, 360])(
  'at %i px nothing scrolls sideways, and a long site shows whole',
  async (width) => {
    const web = await it.openOwn('inspector.html');
    await web.$eval(
      'body',
      (body, size) =>
        body.replaceChildren(
          Object.assign(document.createElement('iframe'), {
            src: '/inspector.html',
            style: `position:fixed;inset:0;border:0;height:600px;width:${size}px`,
          }),
        ),
      width,
    );
    const measure = (script) => web.evaluate(`(({ document, Event }) => { ${script} })(frames[0])`);
    await expect.poll(() => measure(`return document.getElementById('subject') !== null`)).toBe(true);
    await measure(
      `const field = document.getElementById('subject'); field.value = 'https://paypal-login-secure-account.pages.dev/\\n${DANGER}'; field.dispatchEvent(new Event('input'))`,
    );
    await expect
      .poll(() =>
        measure(
          `return [...document.querySelectorAll(':root, .many, .many .site')].map((box) => box.scrollWidth <= box.clientWidth && (!box.matches('.site') || box.scrollHeight <= box.clientHeight))`,
        ),
      )
      .toEqual([true, true, true, true]);
  },
);
