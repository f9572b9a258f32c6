import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { A, B, hrefsOf, read } from './reader';
import { picture, pictureIn } from './samples';

test('every QR code of a picture is read', async () => {
  expect((await hrefsOf(picture(A, B, 'https://c.example/'))).sort()).toEqual([A, B, 'https://c.example/']);
  expect(await read(picture('WIFI:S:home;P:hunter2;;'))).toEqual({
    links: [],
    unread: [{ unread: 'other-qr-code', files: [] }],
  });
});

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
