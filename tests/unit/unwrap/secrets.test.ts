import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dropPasswords, maskSecrets } from '../../../src/unwrap/secrets';
import { createJudge } from '../../../src/verdict/judge';
import { RUNS, urlLike } from '../url/generated';
import { WRAP } from './wrap';
import { tables } from '../tables';

const judge = createJudge(tables);
const escapeAll = (text) => text.replace(/./g, (character) => `%${character.charCodeAt(0).toString(16)}`);

test.each([
  ['https://me:p@ss:1@example.com/', 'https://me:******@example.com/'],
  ['blob:https://me:pw@example.com/id', 'blob:https://me:**@example.com/id'],
  ['https://a.example/?u=ftp://me:pw@b.example', 'https://a.example/?u=ftp://me:**@b.example'],
  [
    'https://a.example/?u=https%3A%2F%2Fme%3A12%26x%40b.example',
    'https://a.example/?u=https%3A%2F%2Fme%3A******%40b.example',
  ],
  ['https://www.google.com/amp/s/me:pw@b.example/', 'https://www.google.com/amp/s/me:**@b.example/'],
  [
    'https://www.google.com/amp/s/a.example/?u=https://me:pw@b.example',
    'https://www.google.com/amp/s/a.example/?u=https://me:**@b.example',
  ],
])('the password in %s is masked', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(dropPasswords(text)).toBe(masked.replaceAll('*', ''));
});

test('a password is found where every character is escaped twice', () => {
  const twice = (text) => escapeAll(escapeAll(text));
  expect(dropPasswords(`https://a.example/?u=${twice('https://me:pw@b.example')}`)).toBe(
    `https://a.example/?u=${twice('https://me:@b.example')}`,
  );
});

test.each([
  'mailto:a@example.com',
  'https://example.com:8443/@me',
  'https://a.example/?u=https://b.example:8080&to=a@c.example',
  'https://a.example/?u=https://b.example&at=9:30&to=a@c.example',
  'https://a.example/?q=from:a@c.example',
])('%s holds no password and is left alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('no password can be read back out of any three wrappers', () => {
  const names = fc.array(fc.constantFrom(...Object.keys(WRAP)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(names, (wrappers) => {
      const href = wrappers.reduce((url, name) => WRAP[name](url), 'https://me:hunter2@example.com/');
      for (const hidden of [maskSecrets(href), dropPasswords(href)]) {
        expect(
          [hidden, ...judge({ href: hidden }).hops.map(({ address }) => address.written)].join(),
        ).not.toContain('hunter2');
      }
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

test('masking any text keeps its length and its host, and leaves no password', () => {
  fc.assert(
    fc.property(urlLike, (text) => {
      const masked = maskSecrets(text);
      expect(masked).toHaveLength(text.length);
      const url = URL.parse(text);
      if (!url) return;
      expect(new URL(masked).host).toBe(url.host);
      expect(new URL(masked).password).toMatch(/^\**$/);
    }),
    RUNS,
  );
});
