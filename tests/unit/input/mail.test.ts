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
    for (const input of [source, Buffer.from(source)]) {
      const { links, unread } = await read(input);
      expect(
        links.map(({ link, place }) => [link.href, ...place.files, place.field].filter(Boolean).join(' ')),
      ).toEqual([
        'mailto:service@paypa1.com from',
        'mailto:help@paypal.com.evil.example reply-to',
        A,
        'mailto:billing@mailer.example old.eml from',
        'https://bücher.example/ old.eml',
        `${B} pay.htm`,
        'https://qr.example/ scan.png qr-code',
      ]);
      expect(links.slice(0, 2).map(({ link }) => judge(link).level)).toEqual(['danger', 'danger']);
      expect(unread).toEqual([{ unread: 'attachment', files: ['bill.pdf'] }]);
    }
  });

  test('in a mailbox is one of several', async () => {
    const box = [A, B].map(
      (href) => `From a@b.example Thu Jan  1 00:00:00 2026\r\n${mail([part('text/html', anchor(href))])}`,
    );
    expect(await hrefsOf(Buffer.from(box.join('\r\n')))).toEqual([A, B]);
  });

  test("that is only a ticket's fields loses none of them", async () => {
    expect(await hrefsOf(`From: billing@mailer.example\nLink: ${A}\n\nAlso ${B}`)).toEqual([A, B]);
  });
});
