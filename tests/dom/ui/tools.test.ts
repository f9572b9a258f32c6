import { expect, test } from 'vitest';
import { click, expectText, fill, textsOf, useInspector } from './harness';

useInspector();

test('Resolve shows where each part comes from, the merge and each dot segment', async () => {
  await click('#tab-resolve');
  await fill('#reference', './../g?y#s');
  await expectText('.problem').toBe('Incomplete: a relative reference needs a base.');
  await fill('#base', 'http://a/b/c/d;p?q');
  await expectText('.output').toBe('http://a/b/g?y#s');
  expect(textsOf('.steps .step-line')).toEqual([
    'Scheme http from the base',
    'Authority a from the base',
    'Path /b/c/./../g from both',
    'Query ?y from the reference',
    'Fragment #s from the reference',
    'The base, up to its last slash /b/c/',
    'Dropped from the base d;p',
    'Added by the reference ./../g',
    '"." is dropped /b/c/../g',
    '".." removes "c" /b/g',
  ]);
});

test('Encode shows the bytes of each character, a host in both forms, and an IP in all its spellings', async () => {
  await click('#tab-encode');
  await fill('#plain', 'a/中');
  await expect
    .poll(() => textsOf('.characters-table tbody tr'))
    .toEqual([
      'a U+0061 61 unreserved a',
      '/ U+002F 2F reserved /',
      '中 U+4E2D E4 B8 AD must be escaped %E4%B8%AD',
    ]);
  await fill('#direction', 'decode');
  await fill('#context', 'form');
  await fill('#plain', 'a+%E4%B8%AD');
  await expectText('.step-line').toBe('Result a 中');
  await fill('#host', 'münchen.de');
  await expectText('[aria-labelledby=host-title]').toContain('Punycode xn--mnchen-3ya.de Unicode münchen.de');
  await fill('#host', '203.0.113.7');
  await expectText('[aria-labelledby=host-title]').toContain(
    'As one decimal number 3405803783 In hexadecimal 0xCB007107',
  );
});

test('Resolve takes its base as written, and Encode keeps a line break', async () => {
  await click('#tab-resolve');
  await fill('#base', 'https://a.example/A(dot)B/');
  await fill('#reference', 'c');
  await expectText('.steps .output').toBe('https://a.example/A(dot)B/c');
  await click('#tab-encode');
  await fill('#plain', 'a\nb');
  await expectText('[aria-labelledby=percent-title] .step-line').toBe('Result a%0Ab');
});
