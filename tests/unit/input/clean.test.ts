import { expect, test } from 'vitest';
import { cleanPasted } from '../../../src/input/clean';

const HREF = 'https://example.com/a?b=1&c=2';

test.each([
  ['hxxps[://]example[.]com/a?b=1&c=2', ['defanged']],
  ['hXXps[:]//example(dot)com/a?b=1&c=2', ['defanged']],
  [`\ufeff ${HREF}\u00a0`, ['spaces']],
  [`“${HREF}”,`, ['quotes']],
  [`"<${HREF}>"`, ['quotes', 'brackets']],
  [`- [Shop](${HREF} "Title")`, ['bullet', 'markdown']],
  ['https://example.com/a?b=1&amp;c=2', ['entities']],
  [HREF, []],
])('%j is cleaned, and the changes are named', (pasted, changes) => {
  expect(cleanPasted(pasted)).toMatchObject({ href: HREF, changes });
});

test('a Markdown link keeps its text, and the brackets in its URL', () => {
  expect(cleanPasted('[paypal.com](https://example.com/a_(b))')).toMatchObject({
    href: 'https://example.com/a_(b)',
    text: 'paypal.com',
  });
});

test.each(['[::1]', '[2001:db8::1]:80/a', 'https://example.com/?a[]=1&copy=2'])(
  '%s is left alone',
  (href) => {
    expect(cleanPasted(href)).toMatchObject({ href, changes: [] });
  },
);
