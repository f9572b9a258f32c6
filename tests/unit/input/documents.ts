// The invoices in files/ are LibreOffice's saves of a page of our own. qpdf and Info-ZIP locked the other two.
import { strToU8, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { read } from './reader';

export const file = (name) => readFileSync(`tests/unit/input/files/${name}`);
export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
export const FALSE = 'https://paypa1.com/login';

/** Each warning, as its row's address and its finding. */
export async function warningsIn(content, name) {
  const { links } = await read(content, name);
  return links
    .filter(({ verdict }) => /caution|danger/.test(verdict.level))
    .map(({ link, verdict }) => `${link.href} ${verdict.findings[0].id}`)
    .sort();
}
export const unreadIn = async (...given) =>
  (await read(...given)).unread.map(({ unread, files }) => [...files, unread].join(' '));

export const IN_EACH = [
  'https://evil.example/ text-mismatch',
  'https://paypa1.com/in-text lookalike-letters',
];
export const QR = 'https://paypa1.com/qr lookalike-letters';
export const FALSE_TEXT = 'https://account-check.example/x#frag text-mismatch';
