import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import encodeQR from 'qr';
import { expect, test } from 'vitest';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { file, QR, unreadIn, warningsIn, zip } from './documents';
import { A, B, hrefsOf, read } from './reader';
import { picture, pictureIn } from './samples';

test('every QR code of a picture is read', async () => {
  expect((await hrefsOf(picture(A, B, 'https://c.example/'))).sort()).toEqual([A, B, 'https://c.example/']);
  expect(await read(picture('WIFI:S:home;P:hunter2;;'))).toEqual({
    links: [],
    mails: [],
    unread: [{ unread: 'other-qr-code', files: [] }],
  });
});

test('a PNG that lacks its last chunk is read', async () =>
  expect(await hrefsOf(picture(A).subarray(0, -12))).toEqual([A]));

test('a white code on a clear background is read', async () =>
  expect(await hrefsOf(pictureIn(255, [A]))).toEqual([A]));

test('a code in Kanji mode is read', async () => {
  const wasmBinary = readFileSync('node_modules/zxing-wasm/dist/writer/zxing_writer.wasm');
  await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  // The writer picks that mode for Japanese, whose thirteen bits a character make a smaller code than UTF-8 could.
  const { image, symbol } = await writeBarcode(`${'御案内'.repeat(10)} ${B}`, {
    format: 'QRCode',
    scale: 4,
    options: 'ecLevel=L',
  });
  expect(symbol.width).toBeLessThanOrEqual(33);
  expect(await hrefsOf(new Uint8Array(await image.arrayBuffer()))).toEqual([B]);
});

const row = (cells) =>
  `<tr>${cells.map((isDark) => `<td bgcolor=${isDark ? 'black' : 'white'}></td>`).join('')}`;

test.each([
  ['as one path', encodeQR(B, 'svg')],
  ['as squares', encodeQR(B, 'svg', { optimize: false })],
  ['as squares with a prefix', encodeQR(B, 'svg', { optimize: false }).replace(/<(?=rect|svg)/g, '<svg:')],
  [
    'as a table with classes',
    `<table>${encodeQR(B, 'raw').map(row).join('').replaceAll('bgcolor=', 'class=')}</table>`,
  ],
  ['as a table', `<p>Scan this</p><table>${encodeQR(B, 'raw').map(row).join('')}</table>`],
  [
    'in hash signs',
    encodeQR(B, 'raw')
      .map((cells) => cells.map((isDark) => (isDark ? '##' : '  ')).join(''))
      .join('\n'),
  ],
  ['in characters', `Scan this\n${encodeQR(B, 'ascii')}`],
  [
    'in characters within HTML',
    `<p>Scan this</p><div>${encodeQR(B, 'ascii').replaceAll('\n', '<br>')}</div>`,
  ],
])('a code that is drawn %s is read', async (_, input) => expect(await hrefsOf(input)).toEqual([B]));

/** A bitmap's heading and its rows, from the bottom up, with three bytes for a pixel. */
function bitmapOf(rows) {
  const heading = Buffer.from(
    Uint32Array.of(40, rows.length, rows.length, 1 + (24 << 16), 0, 0, 0, 0, 0, 0).buffer,
  );
  const pixels = rows
    .toReversed()
    .flatMap((cells) => cells.flatMap((isDark) => Array(3).fill(isDark ? 0 : 255)));
  return Buffer.concat([heading, Buffer.from(pixels)]);
}

// LibreOffice saved these from drawings of our own.
test.each(Object.entries(unzipSync(file('drawn-codes.zip'))))('the code of %s is read', async (_, content) =>
  expect([await warningsIn(content), await unreadIn(content)]).toEqual([[QR], []]),
);

test.each([0.5, 0.42, 0.33])(
  'a code of dots with a radius of %f is read, corners and all',
  async (radius) => {
    const dots = encodeQR(B, 'raw').flatMap((cells, y) =>
      cells.map((isDark, x) => (isDark ? `<circle cx="${x}" cy="${y}" r="${radius}"/>` : '')),
    );
    const { links, unread } = await read(`<svg>${dots.join('')}</svg>`);
    expect([links.map(({ link }) => link.href), unread]).toEqual([[B], []]);
  },
);

test.each([
  ['a PNG', picture('https://paypa1.com/qr')],
  ['a bitmap', bitmapOf(encodeQR('https://paypa1.com/qr', 'raw', { scale: 4, border: 3 }))],
])('the code in %s inside a Windows drawing is read', async (_, inner) => {
  const drawing = Buffer.concat([Buffer.alloc(88, 1), inner, Buffer.alloc(60, 1)]);
  expect(await warningsIn(zip({ mimetype: 'x', 'content.xml': '<a/>', 'Pictures/a.emf': drawing }))).toEqual([
    QR,
  ]);
});

test('a calendar of shaded cells is no code', async () => {
  const cell = (x, y) =>
    `<w:tc><w:tcPr><w:shd w:fill="${(x * x * 7 + y * y * 3 + x * y) % 5}"/></w:tcPr></w:tc>`;
  const rows = Array.from({ length: 40 }, (_, y) =>
    Array.from({ length: 31 }, (__, x) => cell(x, y)).join(''),
  );
  const content = zip({ mimetype: 'x', 'content.xml': `<w:tr>${rows.join('</w:tr><w:tr>')}</w:tr>` });
  expect(await unreadIn(content)).toEqual([]);
});

test('a damaged code is named beside one that is read', async () => {
  const image = PNG.sync.read(picture(A, B));
  // This clears the middle of the second code, and leaves its corners.
  for (let y = 64; y < 130; y++) image.data.fill(0, 4 * (y * image.width + 326), 4 * (y * image.width + 400));
  const { links, unread } = await read(PNG.sync.write(image));
  expect([links.map(({ link }) => link.href), unread]).toMatchObject([[A], [{ unread: 'damaged-qr-code' }]]);
});

test.each([
  `<table>${'<tr><td bgcolor=white>1</td><td bgcolor=white></td>'.repeat(200)}</table>`,
  `<table>${`<tr>${'<td bgcolor=black></td><td></td>'.repeat(15)}`.repeat(30)}</table>`,
  'Downloading ████████████████████ 100%\n'.repeat(20),
])('a coloured table or a progress bar is no drawing', async (input) =>
  expect((await read(input)).unread).toEqual([]),
);
