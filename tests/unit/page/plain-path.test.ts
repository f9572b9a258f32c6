import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isPlainPath, isPlainText } from '../../../src/page/read/plain-path';
import { WRAPPERS } from '../../../src/unwrap/wrappers';
import { createJudge } from '../../../src/verdict/judge';
import { plainPathsAreQuiet } from '../../../src/verdict/plain-paths';
import { tables } from '../tables';

const judge = createJudge(tables, { protectedSites: ['quillfeather.example'] });

const HOSTS = `
  mail.example.org en.wikipedia.org www.paypal.com github.com www.dropbox.com sites.google.com docs.google.com bit.ly
  www.linkedin.com someone.github.io paypal-login.github.io paypal.com.evil.example 203.0.113.7 192.168.0.1 invoice.zip
  accounts.google.com login.microsoftonline.com bucket.s3.amazonaws.com web.archive.org firm.sharepoint.com ann:pw@a.example`
  .trim()
  .split(/\s+/);
const WRAPPER_HOSTS = WRAPPERS.flatMap(({ hosts }) => hosts.map((host) => host.replace('*', 'com')));
const originsOf = (hosts) =>
  fc.constantFrom(...hosts.flatMap((host) => [`https://${host}`, `http://${host}`]));

const base64 = (text) => Buffer.from(text).toString('base64url');
const escapeAll = (text) => text.replace(/./g, (character) => `%${character.charCodeAt(0).toString(16)}`);
const BAD = [
  'https://3325256713',
  '//3325256713',
  '\\\\0xC633640A',
  'https://paypal.com.evil.example/',
  'data:text/html,a',
  'www.paypa1.com',
];
const PIECES = [
  ...BAD.flatMap((url) => [
    url,
    base64(url),
    encodeURIComponent(url),
    escapeAll(url),
    escapeAll(escapeAll(url)),
  ]),
  ...'/ / / # # = & ; ? * @ : %09 \t to url s amp view slink user-attachments paypal login paypal-login invoice.pdf %2eexe .exe .html .php %E2%80%AE'.split(
    ' ',
  ),
];
const TEXTS = [
  'Help',
  'Sign in to PayPal',
  'Log in to quillfeather',
  'Invoice (pdf)',
  'paypal.com',
  'paypal。com',
  '\u200b',
  '^',
];

const links = fc
  .tuple(
    fc.oneof({ arbitrary: originsOf(HOSTS), weight: 3 }, originsOf(WRAPPER_HOSTS)),
    fc.constantFrom('/', '/inbox/1', '/view/paypal-login', '/search?q=https://paypa1.com/'),
    fc.boolean(),
    fc.constantFrom('/', '#'),
    fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }),
    fc.constantFrom(...TEXTS),
  )
  .map(([origin, path, isAbsolute, start, pieces, text]) => ({
    page: origin + path,
    href: (isAbsolute ? origin : '') + start + pieces.join(''),
    text,
  }));

const isSkipped = ({ page, href, text }) =>
  isPlainPath(href, new URL(page).origin) &&
  isPlainText(text) &&
  plainPathsAreQuiet(judge({ href: page, role: 'page' }));

it('passes over no link that could warn', () => {
  const skipped = fc.sample(links, { seed: 11, numRuns: 200_000 }).filter(isSkipped);
  expect(skipped.length).toBeGreaterThan(5000);
  expect(skipped.filter((link) => ['caution', 'danger'].includes(judge(link).level)).slice(0, 5)).toEqual([]);
});

it.each([
  '/wiki/Caf%C3%A9_(film)',
  '#cite_note-12',
  '/news/2026/story.html#top',
  'https://mail.example.org/help',
])('passes over %s', (href) =>
  expect(isSkipped({ page: 'https://mail.example.org/inbox', href, text: 'Read on' })).toBe(true),
);

it.each([
  ['https://mail.example.org/', '#to=//3325256713', 'Help'],
  ['https://mail.example.org/', '/out/%68ttps:%2f%2f3325256713', 'Help'],
  ['https://mail.example.org/', 'https://mail.example.org@3325256713/', 'Help'],
  ['https://sites.google.com/view/a', '/view/paypal-login', 'Help'],
  ['https://github.com/a/b', '/user-attachments/files/1', 'Sign in to PayPal'],
])('on %s reads %s', (page, href, text) => expect(isSkipped({ page, href, text })).toBe(false));
