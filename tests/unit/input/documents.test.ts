import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { FALSE, FALSE_TEXT, file, IN_EACH, QR, unreadIn, warningsIn, zip } from './documents';
import { compoundFile, outlookMessage, storedRichText } from './outlook-sample';
import { A, B, read } from './reader';
import { mail, part, picture } from './samples';

describe.each([
  ['invoice.pdf', [FALSE_TEXT, ...IN_EACH, QR]],
  ['invoice.docx', [FALSE_TEXT, ...IN_EACH, QR]],
  ['invoice.odt', [FALSE_TEXT, ...IN_EACH, QR]],
  ['invoice.pptx', [...IN_EACH, QR]],
  ['invoice.xlsx', IN_EACH],
])('%s', (name, warnings) => {
  test.each([
    ['by itself', () => file(name)],
    ['in a mail', () => mail([part('application/octet-stream', file(name), name)])],
    ['in an archive', () => zip({ [name]: file(name) })],
  ])('gives its links with their texts, its addresses and its codes %s', async (_, content) => {
    expect(await warningsIn(content())).toEqual(warnings);
    expect(await unreadIn(content())).toEqual([]);
  });

  test('has its hash on its own row and on those of its links', async () => {
    const { links } = await read(file(name), name);
    expect(links[0].link).toEqual({ href: `file:///${name}`, role: 'attachment' });
    expect(new Set(links.map(({ place }) => place.sha256))).toEqual(
      new Set([createHash('sha256').update(file(name)).digest('hex')]),
    );
  });
});

describe('an archive', () => {
  test('names an encrypted file, and still has a row for its name', async () => {
    expect(await unreadIn(file('locked.zip'))).toEqual(['a.html encrypted']);
    expect((await read(file('locked.zip'))).links.map(({ link }) => link.href)).toEqual(['file:///a.html']);
  });

  test('names the limit on what it unpacks to, and reads the rest', async () => {
    const content = Buffer.from(zip({ 'link.txt': FALSE, a: 'x' }));
    content.writeUInt32LE(400e6, content.lastIndexOf('PK\x01\x02') + 24);
    expect([await unreadIn(content), await warningsIn(content)]).toEqual([
      ['a unpacked'],
      [`${FALSE} lookalike-letters`],
    ]);
  });

  test('that is two joined together gives the files of both', async () =>
    expect(await warningsIn(Buffer.concat([zip({ a: FALSE }), zip({ b: B })]))).toEqual([
      `${FALSE} lookalike-letters`,
    ]));

  test('does not unpack a file past the size that it states', async () => {
    const content = Buffer.from(zip({ a: 'x'.repeat(1e6) }));
    for (const at of [22, content.lastIndexOf('PK\x01\x02') + 24]) content.writeUInt32LE(10, at);
    expect(await unreadIn(content)).toEqual(['a damaged']);
  });
});

describe("Outlook's message", () => {
  const SENDER = { '0C1A': 'PayPal Billing', '5D01': 'billing8841@gmail.com', '0037': 'Your invoice' };

  test('has older text in its code page', async () => {
    const content = compoundFile([
      ['__properties_version1.0', Buffer.from(`${'00'.repeat(32)}0300fd3f00000000a403000000000000`, 'hex')],
      ['__substg1.0_0037001E', Buffer.from('8a6d9446', 'hex')],
    ]);
    expect((await read(content)).mails[0].subject).toBe('確認');
  });

  test('is read as a mail, with its attachments and the messages that it forwards', async () => {
    const content = outlookMessage({
      ...SENDER,
      1000: `See ${A}`,
      1013: Buffer.from(`<a href="${A}">See</a>`),
      attachments: [
        { 3707: 'code.png', 3701: picture(B) },
        { 3001: 'Earlier', 3701: { '007D': 'From: Jo <jo@c.example>', 1000: FALSE } },
      ],
    });
    const { links, mails } = await read(content);
    expect(mails).toMatchObject([
      { subject: 'Your invoice', from: 'PayPal Billing <billing8841@gmail.com>' },
    ]);
    expect(links.map(({ link, verdict }) => `${link.href} ${verdict.level}`)).toEqual([
      'mailto:billing8841@gmail.com caution',
      `${A} none`,
      'file:///code.png none',
      `${B} none`,
      'mailto:jo@c.example none',
      `${FALSE} danger`,
    ]);
  });

  test.each([
    String.raw`{\rtf1\ansi\fromhtml1 {\fonttbl{\f0 Arial;}}{\*\htmltag84 <a href="https://evil.example/">}\htmlrtf {\field{\*\fldinst{HYPERLINK "https://evil.example/"}}{\fldrslt\htmlrtf0 chase.com\htmlrtf }\htmlrtf0 \htmlrtf }\htmlrtf0 {\*\htmltag92 </a>}}`,
    String.raw`{\rtf1\uc2{\field{\*\fldinst HYPERLINK https://ev\u105 ??l.example/ }{\fldrslt\uc0 ch\u97 se.com}}}`,
    String.raw`{\rtf1{\shp{\*\shpinst{\sp{\sn pihlShape}{\sv{\*\hl{\hlsrc https://evil.example/}}}}{\shptxt chase.com\par}}}}`,
    String.raw`{\rtf1\ansi Caf\'e9\par {\field{\*\fldinst{HYPERLINK "https://evil.example/"}}{\fldrslt{\ul ch\u97?se.com}}}}`,
  ])('gives the links of its rich text: %s', async (text) =>
    expect(await warningsIn(outlookMessage({ 1009: storedRichText(text) }))).toEqual([
      'https://evil.example/ text-mismatch',
    ]),
  );
});

test("rich text gives its pictures' codes", async () =>
  expect(await warningsIn(`{\\rtf1 {\\pict\\pngblip\n${picture(FALSE).toString('hex')}}}`)).toEqual([
    `${FALSE} lookalike-letters`,
  ]));

describe('an attached page', () => {
  const attached = (html, name = 'page.html') => mail([part('text/html', html, name)]);

  test.each([
    `<script>location = atob('${btoa(FALSE)}')</script>`,
    `<script>eval(atob("${btoa(`location = atob("${btoa(FALSE)}")`)}"))</script>`,
    `<script>document.write(unescape('${encodeURIComponent(`<a href="${FALSE}">Go</a>`)}'))</script>`,
    `<body onload="location = decodeURIComponent('${[...Buffer.from(FALSE)].map((byte) => `%${byte.toString(16)}`).join('')}')">`,
    `<svg xmlns="http://www.w3.org/2000/svg"><script><![CDATA[ open(atob(\`${btoa(FALSE)}\`)) ]]></script></svg>`,
    `<script src="data:text/javascript;base64,${btoa(`location = "${FALSE}"`)}"></script>`,
    `<script>save("${Buffer.from(zip({ 'a.txt': FALSE })).toString('base64')}")</script>`,
  ])('gives what is encoded in %s', async (html) =>
    expect(await warningsIn(attached(html))).toEqual([`${FALSE} lookalike-letters`]),
  );

  test('makes nothing of a key or a long name in a script', async () => {
    const html = `<script>a("getElementsByClassName", "${createHash('sha256').digest('base64')}", "100%de")</script>`;
    expect([(await read(html)).links, await unreadIn(html)]).toEqual([[], ['scripts']]);
  });

  test.each([
    [`<form method="post" action="${B}"><input type="password"></form>`, B],
    ['<form><input type="password"></form>', 'file:///page.html'],
    ['<div><input type="password"></div>', 'file:///page.html'],
  ])('warns about the password in %s, also by itself, but not when pasted', async (html, href) => {
    expect(await warningsIn(attached(html))).toEqual([`${href} password-form-in-file`]);
    expect(await warningsIn(Buffer.from(html), 'page.html')).toEqual([`${href} password-form-in-file`]);
    expect(await warningsIn(html)).toEqual([]);
  });
});

test.each([
  ['Invoice.pdf.exe', 'disguised-file'],
  ['Remittance.pdf.html', 'disguised-file'],
  ['Scan.pdf   .js', 'disguised-file'],
  ['Invoice\u202efdp.exe', 'disguised-file'],
])('the name %j warns on an attachment and on a file by itself', async (name, id) => {
  const warning = `file:///${encodeURIComponent(name)} ${id}`;
  expect(await warningsIn(mail([part('text/plain', 'x', name)]))).toEqual([warning]);
  expect(await warningsIn(Buffer.from('x'), name)).toEqual([warning]);
});

test('a program warns only as the attachment of a mail, and an ordinary name never does', async () => {
  const names = ['setup.exe', 'Invoice.pdf', 'report.2026.html', 'notes.txt.zip'];
  expect(await warningsIn(mail(names.map((name) => part('text/plain', 'x', name))))).toEqual([
    'file:///setup.exe program-download',
  ]);
  expect(await warningsIn(zip({ 'setup.exe': 'x' }))).toEqual([]);
});
