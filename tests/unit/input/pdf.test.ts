import { zlibSync } from 'fflate';
import encodeQR from 'qr';
import { describe, expect, test } from 'vitest';
import { FALSE, file, unreadIn, warningsIn } from './documents';
import { read } from './reader';
import { pdf } from './samples';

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
