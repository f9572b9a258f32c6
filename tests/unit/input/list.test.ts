import { expect, test } from 'vitest';
import { readList } from '../../../src/input/list';

const [A, B] = ['https://a.example/x?y=1,2', 'https://b.example/'];
const hrefs = (text) => readList(text).map(({ link }) => link.href);

test.each([
  ['CRLF', `${A}\r\n${B}\r\n`],
  ['a byte order mark', `\ufeff${A}\n${B}`],
  ['empty lines', `\n${A}\n \n,,\n${B}\n\n`],
  ['a title', `Subject: reported links\n\n${A}\n${B}`],
  ['columns', `id,url\n1,"${A}"\n2,${B}`],
  ['tabs', `1\t${A}\tseen\n2\t${B}\tnew`],
  ['ticket numbers', `20240131 ${A}\n20240132 ${B}`],
  ['prose', `See ${A}, or (${B}).`],
  ['Markdown links on one line', `[a](${A}) and [b](${B})`],
  ['JSON lines', `{"href":"${A}"}\n${B}`],
])('a list with %s gives its URLs', (_, text) => {
  expect(hrefs(text)).toEqual([A, B]);
});

test('a bad line is reported under its number, and the rest is read', () => {
  expect(readList(`${A}\n\nnot a link\n${B}`)).toMatchObject([
    { number: 1 },
    { number: 3, problem: 'no-url' },
    { number: 4, link: { href: B } },
  ]);
});

test('50,000 lines are read, and one more is refused', () => {
  const lines = `${B}\n`.repeat(50_000);
  expect(readList(`Links\n${lines}`)).toHaveLength(50_000);
  expect(readList(lines + B)).toBeNull();
});
