import Papa from 'papaparse';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { formatRecords } from '../../../src/export/formats';
import { indicatorsOf } from '../../../src/export/indicators';
import { recordsOf } from '../../../src/export/safe-records';
import { read } from '../input/reader';
import { mail, part } from '../input/samples';
import { tables } from '../tables';
import { WRAP } from '../unwrap/wrap';

const english = await loadLocale('en');
const FALSE = 'https://paypa1.com/login?u=hidden.copy@firm.example';
const MAILS = [
  mail([part('text/plain', 'https://a.example/')], 'From: Jo <jo@firm.example>'),
  mail(
    [
      part('text/plain', `${WRAP.safeLinks(FALSE)}\n${FALSE}\nmailto:victim@firm.example`),
      part('application/pdf', '%PDF-1.7', 'bill.pdf.exe'),
    ],
    'From: PayPal <thief@gmail.com>\r\nReply-To: drop@b.example\r\nTo: victim@firm.example',
  ).replace('Your invoice', 'For victim@firm.example'),
];
const { links, unread } = await read(
  Buffer.from(MAILS.map((one) => `From x\n${one}\n`).join('')),
  'box.mbox',
);
const exported = (format) =>
  formatRecords(recordsOf([...links, ...unread], english, 'masked'), format, english);

test.each(['json', 'csv', 'txt'])('%s keeps the senders and redacts the recipients', (format) => {
  const text = exported(format).replaceAll('[.]', '.');
  for (const kept of ['thief@gmail.com', 'drop@b.example', 'For [email]']) expect(text).toContain(kept);
  expect(text).not.toMatch(/victim|hidden\.copy/);
});

test.each([
  ['json', JSON.parse],
  ['csv', (text) => Papa.parse(text.trim(), { header: true }).data],
])('%s says which file and mail each row is from, and what was not read', (format, parse) => {
  expect(parse(exported(format)).map(({ file, mail: number, kind }) => `${file} ${number} ${kind}`)).toEqual([
    ...['sender', 'link'].map((kind) => `box.mbox 1 ${kind}`),
    ...['sender', 'reply-to', 'link', 'link', 'link', 'attachment', 'unread'].map(
      (kind) => `box.mbox 2 ${kind}`,
    ),
  ]);
  expect(exported(format)).toContain('Not read: bill.pdf.exe. It is damaged');
});

test('the indicators are those of what warns, once each and defanged', () => {
  expect(indicatorsOf(links, false, tables).trimEnd().split('\n')).toEqual([
    'hxxps[://]paypa1[.]com/login?u=[email]',
    'paypa1[.]com',
    'thief[@]gmail[.]com',
    'drop[@]b[.]example',
    createHash('sha256').update('%PDF-1.7').digest('hex'),
  ]);
});
