// The invoices in files/ are LibreOffice's saves of a page of our own. qpdf and Info-ZIP locked the other two.
import { strToU8, zipSync, zlibSync } from 'fflate';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import encodeQR from 'qr';
import { describe, expect, test } from 'vitest';
import { compoundFile, outlookMessage, storedRichText } from './outlook-sample';
import { A, B, read } from './reader';
import { mail, part, pdf, picture } from './samples';

const file = (name) => readFileSync(`tests/unit/input/files/${name}`);
const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
const FALSE = 'https://paypa1.com/login';

/** Each warning, as its row's address and its finding. */
async function warningsIn(content, name) {
  const { links } = await read(content, name);
  return links
    .filter(({ verdict }) => /caution|danger/.test(verdict.level))
    .map(({ link, verdict }) => `${link.href} ${verdict.findings[0].id}`)
    .sort();
}
const unreadIn = async (...given) =>
  (await read(...given)).unread.map(({ unread, files }) => [...files, unread].join(' '));

const IN_EACH = ['https://evil.example/ text-mismatch', 'https://paypa1.com/in-text lookalike-letters'];
const QR = 'https://paypa1.com/qr lookalike-letters';
const FALSE_TEXT = 'https://account-check.example/x#frag text-mismatch';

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

describe('a PDF', () => {
  const withLines = (lines) =>
    pdf({ commands: `BT /F 10 Tf 12 TL 50 700 Td ${lines.map((line) => `(${line}) Tj T*`).join(' ')} ET` });

  test('joins an address that a narrow column has broken', async () => {
    const { links } = await read(file('invoice.pdf'));
    expect(links.find(({ link }) => link.href === 'https://cell.example/a').place.page).toBe(1);
  });

  test('gives the link that opens with it, and the addresses in its scripts', async () => {
    const opening = pdf({ catalog: `/OpenAction << /S /URI /URI (${FALSE}) >>` });
    const scripted = pdf({ catalog: `/OpenAction << /S /JavaScript /JS (app.launchURL\\("${FALSE}"\\)) >>` });
    for (const content of [opening, scripted])
      expect(await warningsIn(content)).toEqual([`${FALSE} lookalike-letters`]);
    expect(await unreadIn(scripted)).toEqual(['scripts']);
  });

  test.each([
    [
      ['https://paypal.co', 'm.account-check.exam', 'ple/ now'],
      ['https://paypal.com.account-check.example/ embedded-domain'],
    ],
    [
      ['https://paypal.com.account-chec', 'k.example/ now'],
      ['https://paypal.com.account-check.example/ embedded-domain'],
    ],
    [
      ['www.paypal.com', '.account-check.example/ now'],
      ['www.paypal.com.account-check.example/ embedded-domain'],
    ],
    [
      ['https://a.example/files/', 'scan.pdf.exe now'],
      ['https://a.example/files/scan.pdf.exe disguised-file'],
    ],
    [['https://paypal.com', 'www.example.com', 'help@example.com'], []],
    [['Pay at http', 's://paypa1.', 'com/lo', 'gin today'], ['https://paypa1.com/lo lookalike-letters']],
    [['service@p', 'aypal.com'], []],
    [['See section 1.2.3.4 below'], []],
    [['See https://paypal.com.', 'Thanks'], []],
  ])('with the lines %j warns of %j', async (lines, warnings) => {
    expect(await warningsIn(withLines(lines))).toEqual(warnings);
  });

  test.each([
    ['too many operands', `${'1 '.repeat(50)}m`],
    ['a run of broken lines', '1 l '.repeat(30)],
  ])('is named as damaged if a page has %s', async (_, fault) => {
    const content = pdf({ commands: `BT /F 10 Tf 50 700 Td (${FALSE}) Tj ET ${fault} 0 0 1 1 re f` });
    expect([await warningsIn(content), await unreadIn(content)]).toEqual([
      [`${FALSE} lookalike-letters`],
      ['damaged'],
    ]);
  });

  test('is named as damaged if a page cannot be unpacked', async () =>
    expect(await unreadIn(pdf({ packed: Buffer.from('x\ufffd garbled') }))).toEqual(['damaged']));

  test('does not join the number of a heading to an address', async () => {
    const { links } = await read(withLines(['See https://www.a.example.', '2.1 Next']));
    expect(links.map(({ link }) => link.href)).toEqual(['https://www.a.example']);
  });

  test('marks the addresses that it has joined', async () => {
    const { links } = await read(withLines(['See https://a.example/ or https://a.exa', 'mple/two now']));
    expect(links.map(({ link, wrapped }) => [link.href, wrapped])).toEqual([
      ['https://a.example/', undefined],
      ['https://a.example/two', 'joined'],
    ]);
  });

  test('reads a code that is drawn of squares, and makes nothing of a table', async () => {
    const drawn = (rows) =>
      pdf({
        commands: rows
          .flatMap((cells, y) =>
            cells.map((isDark, x) => `q 3 0 0 3 ${3 * x} ${3 * y} cm ${isDark ? 0 : 1} g 0 0 1 1 re f Q`),
          )
          .join('\n'),
      });
    expect(await warningsIn(drawn(encodeQR(FALSE, 'raw')))).toEqual([`${FALSE} lookalike-letters`]);
    expect(await unreadIn(drawn(Array(30).fill(Array.from({ length: 30 }, (_, x) => x % 2))))).toEqual([]);
  });

  test.each([
    [
      'round dots',
      (x, y) =>
        `${x} ${y + 0.5} m ${x} ${y + 1.15} ${x + 1} ${y + 1.15} ${x + 1} ${y + 0.5} c ${x + 1} ${y - 0.15} ${x} ${y - 0.15} ${x} ${y + 0.5} c f`,
      '',
    ],
    ['strokes', (x, y) => `${x} ${y} m ${x + 1} ${y} l S`, ''],
    ['white on black', (x, y) => `${x} ${y} 1 1 re`, '-2 -2 40 40 re f 1 g'],
  ])('reads a code that is drawn in %s', async (_, draw, start) => {
    const marks = encodeQR(FALSE, 'raw').flatMap((cells, y) =>
      cells.map((isDark, x) => (isDark ? draw(x, y) : '')),
    );
    expect(await warningsIn(pdf({ commands: `${start} ${marks.join('\n')} f` }))).toEqual([
      `${FALSE} lookalike-letters`,
    ]);
  });

  test("parts a footnote's mark from the address in front of it", async () => {
    const { links } = await read(
      pdf({ commands: 'BT /F 12 Tf 50 700 Td (https://www.paypal.com) Tj /F 7 Tf 4 Ts (2) Tj ET' }),
    );
    expect(links.map(({ link }) => link.href)).toEqual(['https://www.paypal.com']);
  });

  test('names a font that gives no text', async () =>
    expect(await unreadIn(pdf({ catalog: '/Font << /Subtype /Type0 /Encoding /UniJIS-UCS2-H >>' }))).toEqual([
      'font',
    ]));

  test("does not name the script that formats a form's date", async () =>
    expect(await unreadIn(pdf({ catalog: '/AA << /JS (AFDate_FormatEx\\("dd.mm.yy"\\);) >>' }))).toEqual([]));

  test.each([
    ['locked', () => file('locked.pdf'), 'encrypted'],
    ['cut short', () => file('invoice.pdf').subarray(0, 200), 'damaged'],
    ['packed a thousandfold', () => pdf({ packed: zlibSync(Buffer.alloc(30e6, ' ')) }), 'long-pdf'],
  ])('that is %s is refused by that cause', async (_, content, refused) =>
    expect(await read(content())).toEqual({ refused }),
  );
});

describe('an Office file', () => {
  const office = (files) =>
    zip({ '[Content_Types].xml': '<Types/>', '_rels/.rels': '<Relationships/>', ...files });

  test('gives a template that it fetches, and names its macros', async () => {
    const content = office({
      'word/settings.xml': '<w:settings><w:attachedTemplate r:id="a"/></w:settings>',
      'word/_rels/settings.xml.rels': `<Relationships><Relationship Id="a" Target="${FALSE}" TargetMode="External"/></Relationships>`,
      'word/vbaProject.bin': 'x',
    });
    expect([await warningsIn(content), await unreadIn(content)]).toEqual([
      [`${FALSE} lookalike-letters`],
      ['macros'],
    ]);
  });

  const BUTTON = '<w:p><w:r><w:t>chase.com</w:t></w:r></w:p>';
  test.each([
    `<v:roundrect href="https://evil.example/"><v:textbox>${BUTTON}</v:textbox></v:roundrect>`,
    `<wp:anchor><wp:docPr><a:hlinkClick r:id="a"/></wp:docPr><wps:txbx>${BUTTON}</wps:txbx></wp:anchor>`,
    `<draw:custom-shape><office:event-listeners><presentation:event-listener xlink:href="https://evil.example/"/></office:event-listeners>${BUTTON}</draw:custom-shape>`,
    `<p:sp><p:nvSpPr><p:cNvPr><a:hlinkClick r:id="a"/></p:cNvPr></p:nvSpPr>${BUTTON}</p:sp>`,
  ])('gives the text of a shape that is a link: %s', async (shape) => {
    const { links } = await read(
      office({
        'word/document.xml': `<w:body>${shape}<w:p><w:t>Next</w:t></w:p></w:body>`,
        'word/_rels/document.xml.rels':
          '<Relationship Id="a" Target="https://evil.example/" TargetMode="External"/>',
      }),
    );
    expect(links[0].link).toEqual({ href: 'https://evil.example/', text: 'chase.com' });
  });

  test('parts a footnote from the address in front of it', async () =>
    expect(
      await warningsIn(
        office({
          'content.xml':
            '<text:p>https://www.paypal.com<text:note><text:p>Fees</text:p></text:note></text:p>',
        }),
      ),
    ).toEqual([]));

  test("names a DDE field, and ends a cell's address at an escaped line break", async () => {
    const content = office({
      'word/document.xml': '<w:fldSimple w:instr="DDEAUTO cmd.exe /k"/>',
      'xl/worksheets/sheet1.xml': `<c r="A1" t="inlineStr"><is><t>${FALSE}_x000D_Thanks</t></is></c>`,
    });
    expect([await warningsIn(content), await unreadIn(content)]).toEqual([
      [`${FALSE} lookalike-letters`],
      ['macros'],
    ]);
  });

  test('joins an address that is spread over runs, and reads a formula', async () => {
    const content = office({
      'word/document.xml':
        '<w:p><w:r><w:t>See https://pay</w:t></w:r><w:r><w:t>pa1.com/login</w:t></w:r></w:p>',
      'xl/worksheets/sheet1.xml':
        '<c r="A7" t="str"><f>HYPERLINK("https://ev"&amp;"il.example/","chase.com")</f><v>chase.com</v></c>',
    });
    expect(await warningsIn(content)).toEqual([
      'https://evil.example/ text-mismatch',
      `${FALSE} lookalike-letters`,
    ]);
  });

  test.each([
    ['xl/worksheets/sheet1.xml', '<c r="B1" t="str"><f>HYPERLINK("https://"&amp;A1,"Open")</f></c>'],
    ['content.xml', `<table:table-cell table:formula='of:=HYPERLINK("https://"&amp;[.A1];"Open")'/>`],
  ])('names a link that a formula in %s computes as not read', async (name, xml) =>
    expect(await unreadIn(office({ [name]: xml }))).toEqual(['scripts']),
  );

  test.each([
    ['WordDocument', 'old-office'],
    ['EncryptedPackage', 'encrypted'],
  ])('with the stream %s is refused as %s', async (name, refused) =>
    expect(await read(compoundFile([[name, Buffer.from('x')]]))).toEqual({ refused }),
  );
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
