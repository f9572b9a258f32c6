import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statusOf } from '../../../src/verdict/verdict';
import { A, B, hrefsOf, read } from './reader';
import { mail, part, picture, quotedPrintable } from './samples';

test.each([
  ['damaged', Buffer.from('PK\x03\x04xl/')],
  ['damaged', Buffer.from('%PDF-1.7 https://a.example/')],
  ['damaged', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0])],
  ['encoding', Buffer.from(B, 'utf16le')],
  ['picture', picture(A).subarray(0, 60)],
  ['no-qr-code', picture()],
  ['megabytes', new Uint8Array(50e6 + 1)],
  ['links', `<a href="${B}"></a>`.repeat(200_001)],
  ['nodes', `<p>${'<b>'.repeat(2_000_001)}`],
  ['large-picture', Object.assign(picture(A), { 18: 0x2e, 22: 0x2e })],
])('is refused as %s', async (refused, input) => expect(await read(input)).toEqual({ refused }));

test('lines without a link count towards no limit on links', async () =>
  expect(await hrefsOf(`${'GET index 200\n'.repeat(250_000)}${B}`)).toEqual([B]));

test.each([
  ['a list', 'Zoë,https://a.example/\nJo,https://b.example/straße'],
  ['a mail', 'See this\n\nMIME-Version: 1.0\n\nZoë https://a.example/ https://bücher.example/'],
])(
  'in %s of an unknown encoding, only the address with an undecodable byte is not checked',
  async (_, text) => {
    const { links, unread } = await read(Buffer.from(text, 'latin1'));
    expect(links.map(({ verdict }) => statusOf(verdict))).toEqual(['none', 'unchecked']);
    expect(unread).toMatchObject([{ unread: 'encoding', files: [] }]);
  },
);

test.each([
  ['https://paypal.com日本@paypa1.example/login', ['https://paypal.com日本@paypa1.example/login']],
  ['https://a.example/Bill 2026.pdf.exe', ['https://a.example/Bill 2026.pdf.exe', 'https://a.example/Bill']],
  ['https://a.example is down', ['https://a.example']],
  ['https://a.example,open', ['https://a.example']],
  ['https://a.example)', ['https://a.example']],
])('the lone line %s, also in a QR code', async (line, hrefs) => {
  for (const input of [line, picture(line)]) expect(await hrefsOf(input)).toEqual(hrefs);
});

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
