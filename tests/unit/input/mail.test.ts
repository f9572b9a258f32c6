import { describe, expect, test } from 'vitest';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';
import { A, B, hrefsOf, read } from './reader';
import { mail, part, picture, quotedPrintable } from './samples';

const judge = createJudge(tables);

describe('a mail', () => {
  const anchor = (href) => `<p>Go to <a href="${href}">this page</a></p>`;

  test('has its parts decoded, its attachments read or listed, and its senders judged', async () => {
    const forwarded = mail([
      part('text/plain; charset=iso-8859-1', Buffer.from('Siehe https://bücher.example/', 'latin1')),
    ]);
    const source = mail(
      [
        quotedPrintable('text/html; charset=utf-8', anchor(A)),
        part('message/rfc822', forwarded, 'old.eml'),
        part('application/octet-stream', `<iframe src="${B}"></iframe>`, 'pay.htm'),
        part('image/png', picture('https://qr.example/'), 'scan.png'),
        part('application/pdf', '%PDF-1.7', 'bill.pdf'),
      ],
      'From: PayPal <service@paypa1.com>\r\nReply-To: help@paypal.com.evil.example',
    );
    const withBareReturns = source.replaceAll('\r\n', '\r');
    for (const input of [source, withBareReturns].flatMap((text) => [text, Buffer.from(text)])) {
      const { links, unread } = await read(input);
      expect(
        links.map(({ link, place }) => [link.href, ...place.files, place.field].filter(Boolean).join(' ')),
      ).toEqual([
        'mailto:service@paypa1.com from',
        'mailto:help@paypal.com.evil.example reply-to',
        A,
        'file:///old.eml old.eml name',
        'mailto:billing@mailer.example old.eml from',
        'https://bücher.example/ old.eml',
        'file:///pay.htm pay.htm name',
        `${B} pay.htm`,
        'file:///scan.png scan.png name',
        'https://qr.example/ scan.png qr-code',
        'file:///bill.pdf bill.pdf name',
      ]);
      expect(links.slice(0, 2).map(({ link }) => judge(link).level)).toEqual(['danger', 'danger']);
      expect(unread).toMatchObject([{ unread: 'damaged', files: ['bill.pdf'] }]);
    }
  });

  test('in a mailbox is one of several', async () => {
    const box = [A, B].map(
      (href) => `From a@b.example Thu Jan  1 00:00:00 2026\r\n${mail([part('text/html', anchor(href))])}`,
    );
    expect(await hrefsOf(Buffer.from(box.join('\r\n')))).toEqual([A, B]);
  });

  const base64Mail = (text, more = '') =>
    `From: billing@mailer.example\nMIME-Version: 1.0\n${more}Content-Transfer-Encoding: base64\n\n${btoa(text)}\n`;
  const eightBit = (charset, body) =>
    Buffer.concat([
      Buffer.from(`From x\nMIME-Version: 1.0\nContent-Type: text/html; charset=${charset}\n\n`),
      body,
      Buffer.from('\n\n'),
    ]);

  test.each([
    ['bare separators', `From \n${base64Mail(A)}\nFrom \n${base64Mail(B)}`],
    ['a dot in the name of a header', base64Mail(`${A}\n${B}`, 'X-Scan.Result: 1\n')],
    ['a link pasted after base64', `${base64Mail(A)}\nAlso ${B}`],
    ['a byte order mark', `\ufeff${base64Mail(`${A} ${B}`)}`],
    [
      'two documents, the first of them unfinished',
      mail([part('text/html', `${anchor(A)}<style>a{}`), part('text/html', anchor(B))]),
    ],
    [
      'a calendar of any type',
      mail([
        part('text/plain', A),
        part('application/ics', `BEGIN:VCALENDAR\nURL:${B}\nEND:VCALENDAR`, 'a.ics'),
      ]),
    ],
    [
      'flowed lines',
      `MIME-Version: 1.0\nContent-Type: text/plain; format=flowed; delsp=yes\n\n${A}  https://b.exa \nmple/`,
    ],
    [
      'a picture written into it',
      mail([
        part('text/html', `${anchor(A)}<img src="data:image/png;base64,${picture(B).toString('base64')}">`),
      ]),
    ],
  ])('with %s loses nothing, as a file or pasted', async (_, source) => {
    for (const input of [source, Buffer.from(source)]) expect(await hrefsOf(input)).toEqual([A, B]);
  });

  test('is decoded by its own charset, whatever the others in its mailbox have', async () => {
    const japanese = Buffer.from('\x1b$B%"%^%>%s$K%m%0%$%s\x1b(B', 'latin1');
    const box = Buffer.concat([
      eightBit('iso-8859-1', Buffer.from('<a href="https://bücher.example/">Bücher</a>', 'latin1')),
      eightBit('iso-2022-jp', Buffer.concat([Buffer.from(`<a href="${B}">`), japanese, Buffer.from('</a>')])),
    ]);
    expect((await read(box)).links).toMatchObject([
      { link: { href: 'https://bücher.example/' } },
      { link: { text: 'アマゾンにログイン' }, verdict: { level: 'caution' } },
    ]);
  });

  test("keeps an attachment's charset, and pasted eight-bit text is not decoded twice", async () => {
    const attached = part(
      'text/plain; charset=iso-8859-1',
      Buffer.from('https://bücher.example/', 'latin1'),
      'a.txt',
    );
    const pasted =
      'MIME-Version: 1.0\nContent-Type: text/plain; charset=iso-8859-1\n\nhttps://bücher.example/';
    for (const input of [mail([attached]), pasted])
      expect(await hrefsOf(input)).toEqual(['https://bücher.example/']);
  });

  test('has no unread part for a signature, or for a picture with no code', async () => {
    const signature = part(
      'application/pkcs7-signature',
      Buffer.from('308006092a860000000000', 'hex'),
      'smime.p7s',
    );
    expect((await read(mail([signature, part('image/png', picture(), 'team.png')]))).unread).toEqual([]);
  });

  const plainMail = (body) =>
    `From: billing@mailer.example\nMIME-Version: 1.0\nContent-Transfer-Encoding: quoted-printable\n\n${body}\n`;

  test('ends where the next of some joined files starts', async () => {
    const { links, mails } = await read(Buffer.from(plainMail(B) + base64Mail(A) + plainMail(B)));
    expect(mails).toHaveLength(3);
    expect(links.flatMap(({ link, place }) => (link.role ? [] : [[link.href, place.mail.number]]))).toEqual([
      [B, 1],
      [A, 2],
      [B, 3],
    ]);
  });

  test.each([
    ['From', ''],
    ['a byte order mark', '\ufeff'],
    ['Received', 'Received: from a.example\n'],
    ['Return-Path', 'Return-Path: <billing@mailer.example>\n'],
  ])('ends there too if it has no last line break, and the next starts with %s', async (_, front) => {
    const mails = [plainMail(B), base64Mail(A), plainMail(`See ${A} Bye.`), plainMail(B)];
    const { links } = await read(Buffer.from(mails.map((one) => front + one.trimEnd()).join('')));
    expect(links.flatMap(({ link, place }) => (link.role ? [] : [[link.href, place.mail.number]]))).toEqual([
      [B, 1],
      [A, 2],
      [A, 3],
      [B, 4],
    ]);
  });

  test('has a row for an empty attachment, which hides nothing', async () => {
    const { links, unread } = await read(mail([part('application/pdf', '', 'Bill.pdf.exe')]));
    const { verdict, place } = links.at(-1);
    expect([verdict.findings[0].id, place.sha256, unread]).toEqual(['disguised-file', undefined, []]);
  });

  test('hides nothing behind headers that it has in its text', async () =>
    expect(
      await hrefsOf(
        plainMail('Hi\n\nFrom: billing@mailer.example\nMIME-Version: 1.0\n\n=68ttps=3A//paypa1=2Ecom/'),
      ),
    ).toEqual(['https://paypa1.com/']));

  test('of a mailbox has a budget of its own', async () => {
    // Each of these says that it has 100 million pixels.
    const huge = Object.assign(picture(), { 18: 0x27, 22: 0x27 });
    const box = [Array(11).fill(huge), [picture(B)]].map(
      (all) => `From x\n${mail(all.map((one) => part('image/png', one, 'a.png')))}\n`,
    );
    const { links, unread } = await read(Buffer.from(box.join('')));
    expect(unread.at(-1)).toMatchObject({ unread: 'megapixels', mail: { number: 1 } });
    expect(links.at(-1)).toMatchObject({ link: { href: B }, place: { mail: { number: 2 } } });
  });

  test('that has bounced gives no row for the servers on its way', async () => {
    const headers =
      'Received: from mx.a.example (mx.a.example [203.0.113.7])\n\tby mx.b.example (198.51.100.9);\nSubject: Hello';
    expect(
      await hrefsOf(
        mail([part('text/plain', `Not delivered: ${A}\n${headers}`), part('text/rfc822-headers', headers)]),
      ),
    ).toEqual([A]);
  });

  test('that was forwarded twelve times is read, and past the limit the depth is named', async () => {
    const forwarded = (times) =>
      Array.from({ length: times }).reduce(
        (inner) => `MIME-Version: 1.0\nContent-Type: message/rfc822\n\n${inner}`,
        base64Mail(A),
      );
    expect(await hrefsOf(forwarded(12))).toEqual([A]);
    expect((await read(forwarded(120))).unread).toMatchObject([{ unread: 'depth' }]);
  });

  test('shows what its plain text repeats only if that warns', async () => {
    const both = (text) =>
      mail([part('text/plain', text), part('text/html', anchor(B))]).replace('mixed', 'alternative');
    expect(await hrefsOf(both(`See ${B}`))).toEqual([B]);
    expect((await read(both(`https://www.paypal.com/\n<${B}>`))).links.at(-1).verdict.level).toBe('danger');
  });

  test("that is only a ticket's fields loses none of them", async () => {
    expect(await hrefsOf(`From: billing@mailer.example\nLink: ${A}\n\nAlso ${B}`)).toEqual([A, B]);
  });
});
