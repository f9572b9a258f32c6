import { describe, expect, test } from 'vitest';
import { A, B, hrefsOf, read } from './reader';

describe('a list or a table', () => {
  test.each([
    ['CRLF and a byte order mark', Buffer.from(`\ufeff${A}\r\n${B}\r\n`)],
    ['UTF-16', Buffer.from(`\ufeff${A}\r\n${B}`, 'utf16le')],
    ['empty lines and words', `\n${A}\n \n,,\nnothing here\n${B}\n\n`],
    ['a title with a comma', `Links (2,400 readers)\n\n${A}\n${B}`],
    ['quoted cells', `id,url\n1,"${A}"\n2,${B}`],
    ["a URL's own commas, unquoted", `id,url,state\n1,${A},open\n2,${B},shut`],
    ['no heading', `"${A}",open\n${B},shut`],
    ['spaces after the commas', `${A}, open, 2026-01-02\n${B}, shut, 2026-01-03`],
    [
      'semicolons, titles and German dates',
      `Meldungen;;\n;;\nDatum;Link;Version\n15.03.2026;${A};1.2.3.4\n1.4.26;${B};2.0.1`,
    ],
    ['a cell of several lines', `url,note\n"${A}","one\ntwo"\n${B},three`],
    ['a stray quote', `url;note\n${A};"5 inch\n${B};none`],
    ['tabs', `1\t${A}\tseen\n2\t${B}\tnew`],
    ['bars', `| url |\n|---|\n|${A}|\n|${B}|`],
    ['bars and one longer row', `1|${A}|open|late\n2|${B}|shut\n3|none|shut`],
    ['bars and no border', `id|url|state\n1|${A}|open\n2|${B}|shut`],
    ["a database's frame", `+--+--+\n| 1 | ${A} |\n| 2 | ${B} |\n+--+--+\n2 rows in set`],
    ['addresses that start late', `id,value,state\n${'1,abc,open\n'.repeat(3000)}2,${A},open\n3,${B},shut`],
    ['addresses among words in a cell', `id,note,state\n1,see ${A},open\n2,or ${B},shut\n3,none,shut`],
    ['XML', `<all><sms body="Hi&#10;${A}&#10;Bye" xmlns="https://c.example/ns"/><sms body="${B}"/></all>`],
    ['ticket numbers', `20240131 ${A}\n20240132 ${B}`],
    ['JSON lines', `{"href":"${A}"}\n${B}`],
    ['a heading that holds the word version', `Landing,Conversion URL,Build\n"${A}",${B},1.2.3.4`],
    [
      'chat with commas in its dates',
      `02/03/2026, 10:32 - Jo: see ${A} now\n02/03/2026, 10:33 - Al: ok, ${B}\n02/03/2026, 10:34 - Jo: fine`,
    ],
    ['one line', `${A},${B}`],
  ])('with %s gives its URLs', async (_, input) => expect(await hrefsOf(input)).toEqual([A, B]));

  test('gives the line of each link', async () => {
    expect(
      (await read(`note;url\n"one\ntwo";${A}\nthree;${B}`)).links.map(({ place }) => place.line),
    ).toEqual([2, 4]);
  });

  test('cuts no user name off at a comma, which would change the host', async () => {
    expect(
      await hrefsOf('https://paypal.com,x@evil.example/\nhttps://paypal.com,y@evil.example/'),
    ).toHaveLength(2);
    expect((await hrefsOf('See https://paypal.com,x@evil.example/ now'))[0]).toContain('evil.example');
  });
});

test('a column of versions holds no addresses', async () =>
  expect(await hrefsOf('name,version\nagent,7.4.2.1')).toEqual([]));

test('any row of words over rows of its width is a heading', async () =>
  expect(await hrefsOf(`Top pages,Clicks\n${B},120\n${B}blog/,80`)).toEqual([B, `${B}blog/`]));
