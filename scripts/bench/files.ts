// Large and hostile files, each given to the built command under a small heap.
import { zipSync, zlibSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interleaved, print } from './figures';

const LINK = 'https://a.example/';
const SIDE = 316;

function stream(entries: string, bytes: Uint8Array): string {
  const packed = Buffer.from(zlibSync(bytes));
  return `<< ${entries} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed.toString('latin1')}\nendstream`;
}

/** Each page has 50 lines of text and a picture of 100 kB. */
function pdfOf(pages: number): Uint8Array {
  const text = `BT /F 9 Tf 12 TL 50 750 Td ${`(See ${LINK} for some more words of a letter.) Tj T* `.repeat(50)} ET`;
  const starts = Array.from({ length: pages }, (_, at) => 4 + 3 * at);
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages} /Kids [${starts.map((start) => `${start} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...starts.flatMap((start) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents ${start + 1} 0 R
        /Resources << /Font << /F 3 0 R >> /XObject << /P ${start + 2} 0 R >> >> >>`,
      stream('', Buffer.from(`${text} 99 0 0 99 50 20 cm /P Do`)),
      stream(
        `/Subtype /Image /Width ${SIDE} /Height ${SIDE} /ColorSpace /DeviceGray /BitsPerComponent 8`,
        randomBytes(SIDE * SIDE),
      ),
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj ${object} endobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer << /Root 1 0 R >>\n%%EOF`, 'latin1');
}

/** A list with one link, and then files that unpack to 40 MB each. */
function zipOf(files: number): Uint8Array {
  const blank = Buffer.alloc(40e6, ' ');
  const others = Array.from({ length: files }, (_, at) => [`${at}.txt`, blank] as const);
  return zipSync({ 'list.txt': Buffer.from(LINK), ...Object.fromEntries(others) }, { level: 1 });
}

/** The time that the command takes, or NaN if it crashes or misses the link. */
const timeFor = (path: string) => (): number => {
  const start = performance.now();
  const { stdout, signal } = spawnSync(
    process.execPath,
    ['--max-old-space-size=512', 'dist/whereto.js', '--file', path],
    { maxBuffer: Infinity },
  );
  return signal === null && stdout.includes(LINK) ? performance.now() - start : NaN;
};

export async function benchFiles(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'whereto-'));
  const saved = (name: string, bytes: Uint8Array): string => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  for (const [name, large, small, most] of [
    ['A PDF of 10 MB, against one of 1 MB', pdfOf(100), pdfOf(10), 10],
    ['A ZIP that unpacks to 2 GB, against one of 80 MB', zipOf(50), zipOf(2), 1.5],
  ] as const) {
    const [ours, baseline] = await interleaved(5, [
      timeFor(saved('large', large)),
      timeFor(saved('small', small)),
    ]);
    print({ name, ours, baseline, unit: 'ms', most });
  }
  rmSync(folder, { recursive: true });
}
