import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pixelsOf } from '../../../scripts/pixels';
import { readInput } from '../../../src/input/read';
import { createJudge } from '../../../src/verdict/judge';
import { statusOf } from '../../../src/verdict/verdict';
import { tables } from '../tables';
import { mail, part, picture, quotedPrintable } from './samples';

const judge = createJudge(tables);
const read = (input) => readInput(input, { pixelsOf });
const linksOf = async (input) => (await read(input)).links.map(({ link }) => link);
const hrefsOf = async (input) =>
  (await linksOf(input)).map(({ href }) => href).filter((href) => !href.startsWith('mailto:billing'));
const [A, B] = ['https://a.example/x?y=1,2', 'https://b.example/'];

describe('a list or a table', () => {
  test.each([
    ['CRLF and a byte order mark', Buffer.from(`\ufeff${A}\r\n${B}\r\n`)],
    ['UTF-16', Buffer.from(`\ufeff${A}\r\n${B}`, 'utf16le')],
    ['empty lines and words', `\n${A}\n \n,,\nnothing here\n${B}\n\n`],
    ['a title with a comma', `Links (2,400 readers)\n\n${A}\n${B}`],
    ['quoted cells', `id,url\n1,"${A}"\n2,${B}`],
    ["a URL's own commas, unquoted", `id,url,state\n1,${A},open\n2,${B},shut`],
    ['no heading', `"${A}",open\n${B},shut`],
    ['spaces after the commas', `${A}, open, 2026-01-02\n${B}, shut, 2026-01-03`],
    [
      'semicolons, titles and German dates',
      `Meldungen;;\n;;\nDatum;Link;Version\n15.03.2026;${A};1.2.3.4\n1.4.26;${B};2.0.1`,
    ],
    ['a cell of several lines', `url,note\n"${A}","one\ntwo"\n${B},three`],
    ['a stray quote', `url;note\n${A};"5 inch\n${B};none`],
    ['tabs', `1\t${A}\tseen\n2\t${B}\tnew`],
    ['bars', `| url |\n|---|\n|${A}|\n|${B}|`],
    ['ticket numbers', `20240131 ${A}\n20240132 ${B}`],
    ['JSON lines', `{"href":"${A}"}\n${B}`],
    ['one line', `${A},${B}`],
  ])('with %s gives its URLs', async (_, input) => expect(await hrefsOf(input)).toEqual([A, B]));

  test('gives the line of each link', async () => {
    expect(
      (await read(`note;url\n"one\ntwo";${A}\nthree;${B}`)).links.map(({ place }) => place.line),
    ).toEqual([2, 4]);
  });

  test('cuts no user name off at a comma, which would change the host', async () => {
    expect(
      await hrefsOf('https://paypal.com,x@evil.example/\nhttps://paypal.com,y@evil.example/'),
    ).toHaveLength(2);
    expect((await hrefsOf('See https://paypal.com,x@evil.example/ now'))[0]).toContain('evil.example');
  });
});

describe('prose', () => {
  test.each([
    [`See ${A}, or (${B}).`, [A, B]],
    ['Look at https://a.example/wiki/Mole_(animal)!', ['https://a.example/wiki/Mole_(animal)']],
    ['fetch(\'https://a.example/it\');go("https://b.example/")', ['https://a.example/it', B]],
    ['{"url":"https:\\/\\/a.example\\/x"}', ['https://a.example/x']],
    [
      '詳しくはhttps://a.example/xをご覧ください。https://b.example/wiki/東京、以上',
      ['https://a.example/x', 'https://b.example/wiki/東京'],
    ],
    ['Is paypa1.com ours? See readme.md, app.js, v1.2.3.4, 10.50 and jo@corp.example', ['paypa1.com']],
    ['Block 203.0.113.7 and bad[.]md today', ['203.0.113.7', 'bad.md']],
    [
      'Got http://0xCB007107/ and https://paypal.com_x.evil.example/a too',
      ['http://0xCB007107/', 'https://paypal.com_x.evil.example/a'],
    ],
    [
      'hxxp[s]://a[.example/ hxxxs://b\\.example/ and URL:hXXps[://]c(.)example',
      ['https://a.example/', B, 'https://c.example'],
    ],
  ])('%s', async (text, hrefs) => expect(await hrefsOf(text)).toEqual(hrefs));

  test.each([
    [`Thanks. Sign in to PayPal<${B}> now`, 'Sign in to PayPal'],
    [`Go to https://paypal.com/<${B}>`, 'https://paypal.com/'],
    [`Hi [Verify|${B}]`, 'Verify'],
    [`<${B}|paypal.com>`, 'paypal.com'],
    [`Hi [Verify](${B}).`, 'Verify'],
    [`Hi [url=${B}]Verify[/url]`, 'Verify'],
  ])('%s gives the target with its text', async (input, text) =>
    expect(await linksOf(input)).toEqual([{ href: B, text }]),
  );

  const START = 'Please confirm your details at https://paypal.com.account-check';
  test.each([
    [`${START}\n.example/login today`, 'https://paypal.com.account-check.example/login', 'joined'],
    [
      `> ${START}.example/a?id=1\n> 2&step=3`,
      'https://paypal.com.account-check.example/a?id=12&step=3',
      'joined',
    ],
    ['Go <https://a.example/lo\ngin> now', 'https://a.example/login', 'joined'],
    [`${START}.example/ver\nify`, 'https://paypal.com.account-check.example/ver', 'may-go-on'],
    [
      `${START}.example/login\nThank you for your help`,
      'https://paypal.com.account-check.example/login',
      undefined,
    ],
  ])('a line break in %j', async (text, href, wrapped) => {
    expect((await read(text)).links.map((found) => [found.link.href, found.wrapped])).toEqual([
      [href, wrapped],
    ]);
  });

  test.each([
    'hxxps://urldefense[.]proofpoint[.]com/v2/url?u=hxxps-3A__paypa1.com_a&d=x',
    'hxxps://eur01.safelinks.protection.outlook[.]com/?url=hxxps%3A%2F%2Fwww.google.com%2Furl%3Fq%3Dhxxps%253A%252F%252Fpaypa1%255B.%255Dcom',
  ])('%s is refanged inside its wrappers', async (text) => {
    expect(judge((await linksOf(text))[0]).site.id).toBe('paypa1.com');
  });

  test('an unknown scheme is not checked', async () => {
    expect(statusOf(judge((await linksOf('Open meow://paypa1.com/a now'))[0]))).toBe('unchecked');
  });
});

describe('HTML', () => {
  test('gives links with their seen text and base, refreshes, frames and forms', async () => {
    const source = `<meta http-equiv=refresh content="0; URL='next'"><base href="${B}">
      <a href="a">pay<span style="display:none">ment </span>pal.com</a><iframe src="f"></iframe>
      <form action="/go?old"><input type=hidden name=to value=7></form><a href="i"><img alt="Logo"></a>`;
    expect(await linksOf(source)).toMatchObject([
      { href: 'next', base: B },
      { href: 'a', text: 'paypal.com' },
      { href: 'f' },
      { href: '/go?to=7', role: 'form' },
      { href: 'i', text: 'Logo' },
    ]);
  });

  test('is searched beside its markup, block by block', async () => {
    const source = `<div>paypa1[.]com</div><div>hxxps://a.example/?a=1&copy=2</div>\nHelp<${B}>\n<a href="https://c.example/">c</a>`;
    expect(await hrefsOf(source)).toEqual([
      'paypa1.com',
      'https://a.example/?a=1&copy=2',
      B,
      'https://c.example/',
    ]);
  });

  test('is read in the encoding that it declares, and its scripts are owned up to', async () => {
    const source = Buffer.from(
      '<meta charset="iso-8859-15"><script>location = "https://bücher.example/"</script>',
      'latin1',
    );
    expect(await read(source)).toMatchObject({
      links: [{ link: { href: 'https://bücher.example/' } }],
      unread: [{ unread: 'scripts' }],
    });
  });

  test('inside a URL is part of it', async () => {
    const href = 'data:text/html,<a href="x">Sign in</a>';
    expect(await hrefsOf(`${href}\n${B}`)).toEqual([href, B]);
  });
});

describe('a mail', () => {
  const anchor = (href) => `<p>Go to <a href="${href}">this page</a></p>`;

  test('has its parts decoded, its attachments read or listed, and its senders judged', async () => {
    const forwarded = mail([
      part('text/plain; charset=iso-8859-1', Buffer.from('Siehe https://bücher.example/', 'latin1')),
    ]);
    const source = mail(
      [
        quotedPrintable('text/html; charset=utf-8', anchor(A)),
        part('message/rfc822', forwarded, 'old.eml'),
        part('application/octet-stream', `<iframe src="${B}"></iframe>`, 'pay.htm'),
        part('image/png', picture('https://qr.example/'), 'scan.png'),
        part('application/pdf', '%PDF-1.7', 'bill.pdf'),
      ],
      'From: PayPal <service@paypa1.com>\r\nReply-To: help@paypal.com.evil.example',
    );
    for (const input of [source, Buffer.from(source)]) {
      const { links, unread } = await read(input);
      expect(
        links.map(({ link, place }) => [link.href, ...place.files, place.field].filter(Boolean).join(' ')),
      ).toEqual([
        'mailto:service@paypa1.com from',
        'mailto:help@paypal.com.evil.example reply-to',
        A,
        'mailto:billing@mailer.example old.eml from',
        'https://bücher.example/ old.eml',
        `${B} pay.htm`,
        'https://qr.example/ scan.png qr-code',
      ]);
      expect(links.slice(0, 2).map(({ link }) => judge(link).level)).toEqual(['danger', 'danger']);
      expect(unread).toEqual([{ unread: 'attachment', files: ['bill.pdf'] }]);
    }
  });

  test('in a mailbox is one of several', async () => {
    const box = [A, B].map(
      (href) => `From a@b.example Thu Jan  1 00:00:00 2026\r\n${mail([part('text/html', anchor(href))])}`,
    );
    expect(await hrefsOf(Buffer.from(box.join('\r\n')))).toEqual([A, B]);
  });

  test("that is only a ticket's fields loses none of them", async () => {
    expect(await hrefsOf(`From: billing@mailer.example\nLink: ${A}\n\nAlso ${B}`)).toEqual([A, B]);
  });
});

test.each([
  ['a handler of an event', `<body onload="location='${B}'"><p>Hello`, [B]],
  [
    'a button for Outlook alone',
    `<!--[if mso]><v:roundrect href="${A}">Pay</v:roundrect><![endif]--><a href="${B}">Pay</a>`,
    [A, B],
  ],
  ['HTML in a cell', `id,body\n1,"<a href=""${B}"">Pay</a>"`, [B]],
  [
    'a folded calendar',
    'BEGIN:VCALENDAR\r\nDESCRIPTION:Join https://zoom.us\r\n .b.example/x\\nThanks\r\nEND:VCALENDAR',
    ['https://zoom.us.b.example/x'],
  ],
  [
    'mail source between other lines',
    `Check ${A}\n\n${mail([part('text/plain', B)])}\nAlso https://c.example/`,
    [A, B, 'https://c.example/'],
  ],
  [
    'JSON',
    JSON.stringify({ body: `<a href="${A}">Pay</a>`, more: [`${B}\nhttps://c.example/`] }),
    [A, B, 'https://c.example/'],
  ],
  [
    'a log in JSON',
    [A, B].map((url) => JSON.stringify({ message: `Blocked\n"${url}"\nnow` })).join('\n'),
    [A, B],
  ],
  ['addresses with no space between them', 'a[.]example/x,b[.]example/y', ['a.example/x', 'b.example/y']],
  [
    'a list in a script',
    "$u='http://a.example/x/@http://b.example/y/'.Split('@')",
    ['http://a.example/x/', 'http://b.example/y/'],
  ],
  [
    'blocklists',
    '.a.example\n||b.example^\n0.0.0.0 c.zip\nsee //d.example/x',
    ['a.example', 'b.example', 'c.zip', 'd.example/x'],
  ],
  [
    'emphasis in chat',
    '_https://a.example_ ~~https://b.example~~ **https://c.example/x**',
    ['https://a.example', 'https://b.example', 'https://c.example/x'],
  ],
  ['a network share', 'Runs \\\\b.example@SSL\\x\\a.dll', ['b.example']],
  ['a coloured log', `Got \x1b[31m${B}a\x1b[0m today`, [`${B}a`]],
  ["a spreadsheet's formula", `=HYPERLINK("${B}","paypal.com")`, [B]],
  ['a column of versions', 'name,version\nagent,7.4.2.1', []],
])('nothing is lost or made up in %s', async (_, input, hrefs) =>
  expect(await hrefsOf(input)).toEqual(hrefs),
);

test('every QR code of a picture is read', async () => {
  expect((await hrefsOf(picture(A, B, 'https://c.example/'))).sort()).toEqual([A, B, 'https://c.example/']);
  expect(await read(picture('WIFI:S:home;P:hunter2;;'))).toEqual({
    links: [],
    unread: [{ unread: 'other-qr-code', files: [] }],
  });
});

test.each([
  ['workbook', Buffer.from('PK\x03\x04xl/')],
  ['pdf', Buffer.from('%PDF-1.7 https://a.example/')],
  ['outlook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0])],
  ['encoding', Buffer.from('https://bücher.example/', 'latin1')],
  ['encoding', Buffer.from(B, 'utf16le')],
  ['encoding', Buffer.from('See this\n\nMIME-Version: 1.0\n\nhttps://a.example/straße', 'latin1')],
  ['picture', picture(A).subarray(0, 60)],
  ['no-qr-code', picture()],
  ['too-large', new Uint8Array(50e6 + 1)],
  ['too-many', `${B} `.repeat(200_000)],
  ['too-many', `${B}\n`.repeat(50_001)],
])('is refused as %s', async (refused, input) => expect(await read(input)).toEqual({ refused }));

test('a URL comes back whole from any container', async () => {
  const word = fc.stringMatching(/^[a-z0-9]{1,6}$/);
  const run = (joints) =>
    fc
      .array(fc.tuple(fc.constantFrom(...joints), word), { maxLength: 3 })
      .map((pairs) => pairs.flat().join(''));
  const url = fc
    .tuple(
      fc.constantFrom('https://', 'http://', 'https://ann@', 'https://paypal.com@'),
      fc.constantFrom('a.example', 'www.b-c.example:8443', 'bücher.example', '203.0.113.7'),
      word,
      run(['/', '.', '-', '_', '~', '%20', ',', ';', '_(a)', '/@', ':', '!', '+']),
      fc.constantFrom('', '?q=', '#'),
      word,
      run(['&copy=', '=', ',', '%2F', '[]=', '/', '&u=https://c.example/']),
    )
    .map(([scheme, host, ...rest]) => `${scheme}${host}/${rest.join('')}`);
  const defang = (href) => href.replaceAll('http', 'hxxp').replaceAll('.', '[.]');
  const anchor = (href) => `<a href="${href.replaceAll('&', '&amp;')}">Go</a>`;
  const container = fc.constantFrom(
    (href) => href,
    (href) => `Seen at ${href}, twice.`,
    (href) => `It was (${href}).`,
    (href) => `get('${href}');`,
    (href) => `请看${href}。谢谢`,
    (href) => `Blocked ${defang(href)} today`,
    (href) => `Open<${href}>`,
    (href) => `Hi [Open|${href}] and`,
    (href) => `Hi <${href}|Open> and`,
    (href) => `Hi [Open](${href}) and`,
    (href) => `date,url,state\n2026-01-02,"${href}",open`,
    (href) => `date,url,state\n2026-01-02,${href},open`,
    (href) => `Datum;URL\n02.01.2026;"${href}"`,
    (href) => `7\t${href}\topen`,
    anchor,
    (href) => `<p>See ${href}</p><p>Next</p>`,
    (href) => mail([quotedPrintable('text/html; charset=utf-8', anchor(href))]),
    (href) => mail([part('text/plain; charset=utf-8', `See ${href} now`)]),
  );
  await fc.assert(
    fc.asyncProperty(url, container, async (href, wrap) => {
      expect(await hrefsOf(Buffer.from(wrap(href)))).toEqual([href]);
    }),
    { seed: 13, numRuns: 4000 },
  );
});
