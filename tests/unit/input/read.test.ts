import fc from 'fast-check';
import { expect, test } from 'vitest';
import { A, B, hrefsOf, read } from './reader';
import { mail, part, picture, quotedPrintable } from './samples';

test.each([
  ['workbook', Buffer.from('PK\x03\x04xl/')],
  ['pdf', Buffer.from('%PDF-1.7 https://a.example/')],
  ['outlook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0])],
  ['encoding', Buffer.from('https://bücher.example/', 'latin1')],
  ['encoding', Buffer.from(B, 'utf16le')],
  ['encoding', Buffer.from('See this\n\nMIME-Version: 1.0\n\nhttps://a.example/straße', 'latin1')],
  ['picture', picture(A).subarray(0, 60)],
  ['no-qr-code', picture()],
  ['too-large', new Uint8Array(50e6 + 1)],
  ['too-many', `${B} `.repeat(200_000)],
  ['too-many', `${B}\n`.repeat(50_001)],
])('is refused as %s', async (refused, input) => expect(await read(input)).toEqual({ refused }));

test('a URL comes back whole from any container', async () => {
  const word = fc.stringMatching(/^[a-z0-9]{1,6}$/);
  const run = (joints) =>
    fc
      .array(fc.tuple(fc.constantFrom(...joints), word), { maxLength: 3 })
      .map((pairs) => pairs.flat().join(''));
  const url = fc
    .tuple(
      fc.constantFrom('https://', 'http://', 'https://ann@', 'https://paypal.com@'),
      fc.constantFrom('a.example', 'www.b-c.example:8443', 'bücher.example', '203.0.113.7'),
      word,
      run(['/', '.', '-', '_', '~', '%20', ',', ';', '_(a)', '/@', ':', '!', '+']),
      fc.constantFrom('', '?q=', '#'),
      word,
      run(['&copy=', '=', ',', '%2F', '[]=', '/', '&u=https://c.example/']),
    )
    .map(([scheme, host, ...rest]) => `${scheme}${host}/${rest.join('')}`);
  const defang = (href) => href.replaceAll('http', 'hxxp').replaceAll('.', '[.]');
  const anchor = (href) => `<a href="${href.replaceAll('&', '&amp;')}">Go</a>`;
  const container = fc.constantFrom(
    (href) => href,
    (href) => `Seen at ${href}, twice.`,
    (href) => `It was (${href}).`,
    (href) => `get('${href}');`,
    (href) => `请看${href}。谢谢`,
    (href) => `Blocked ${defang(href)} today`,
    (href) => `Open<${href}>`,
    (href) => `Hi [Open|${href}] and`,
    (href) => `Hi <${href}|Open> and`,
    (href) => `Hi [Open](${href}) and`,
    (href) => `date,url,state\n2026-01-02,"${href}",open`,
    (href) => `date,url,state\n2026-01-02,${href},open`,
    (href) => `Datum;URL\n02.01.2026;"${href}"`,
    (href) => `7\t${href}\topen`,
    anchor,
    (href) => `<p>See ${href}</p><p>Next</p>`,
    (href) => mail([quotedPrintable('text/html; charset=utf-8', anchor(href))]),
    (href) => mail([part('text/plain; charset=utf-8', `See ${href} now`)]),
  );
  await fc.assert(
    fc.asyncProperty(url, container, async (href, wrap) => {
      expect(await hrefsOf(Buffer.from(wrap(href)))).toEqual([href]);
    }),
    { seed: 13, numRuns: 4000 },
  );
});
