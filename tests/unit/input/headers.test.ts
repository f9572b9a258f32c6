import { expect, test } from 'vitest';
import { authenticationIn } from '../../../src/input/authentication';
import { groupsOf } from '../../../src/input/groups';
import { read } from './reader';
import { mail, part } from './samples';

const findingsIn = async (source) =>
  (await read(source)).links.flatMap(({ verdict }) =>
    verdict.findings.map(({ id, level }) => `${id} ${level}`),
  );

test.each([
  [
    'mx.a.example; dkim=pass header.i=@b.example; dkim=fail; spf=softfail (a.example: dmarc=pass; no) smtp.mailfrom="x;dmarc=pass"@b.example; dmarc=FAIL (p=NONE)',
    { server: 'mx.a.example', spf: ['softfail'], dkim: ['pass', 'fail'], dmarc: ['fail'] },
  ],
  [
    'spf=pass (sender IP is 192.0.2.1) smtp.mailfrom=b.example; dkim=none (not signed) header.d=none;dmarc=bestguesspass action=none',
    { server: '', spf: ['pass'], dkim: ['none'], dmarc: ['bestguesspass'] },
  ],
  ['mx.a.example 1; none', { server: 'mx.a.example', spf: [], dkim: [], dmarc: [] }],
])('%s is read as it is stated', (header, authentication) =>
  expect(authenticationIn([header])).toEqual(authentication),
);

test.each([
  [['fail', 'pass'], ['forged-sender caution']],
  [['pass', 'fail'], []],
])('of the results %j only the topmost counts', async (results, findings) => {
  const headers = results
    .map((result) => `Authentication-Results: mx.a.example; dmarc=${result}\r\n`)
    .join('');
  expect(await findingsIn(mail([], `${headers}From: PayPal <service@paypal.com>`))).toEqual(findings);
});

test.each([
  ['From: =?utf-8?B?UGF5UGFsIEJpbGxpbmc=?= <billing8841@gmail.com>', ['false-sender caution']],
  ['From: Microsoft Outlook <postmaster@firm.onmicrosoft.com>\r\nTo: jo@firm.example', []],
  [
    'From: Microsoft Outlook <postmaster@other.onmicrosoft.com>\r\nTo: jo@firm.example',
    ['false-sender caution'],
  ],
  ['From: PayPal <>', ['false-sender caution']],
  ['From: "service@paypal.com" <a@b.example>', ['mail-mismatch caution']],
  ['From: "jo@c.example" <list@b.example>\r\nList-Id: <list.b.example>', ['mail-mismatch caution']],
  ['From: a@b.example\r\nReply-To: a@gmail.com', ['reply-elsewhere note']],
])('%j gives %j', async (headers, findings) => expect(await findingsIn(mail([], headers))).toEqual(findings));

test('a device-code link is a caution in a mail, and a note in other text', async () => {
  const link = 'https://microsoft.com/devicelogin';
  expect(await findingsIn(mail([part('text/plain', link)]))).toEqual(['device-code caution']);
  expect(await findingsIn(link)).toEqual(['device-code note']);
});

test('each mail of a mailbox has its number, and its own rows and unread parts', async () => {
  const picture = part('text/html', '<img src="https://paypa1.com/logo">');
  const forwarded = `Content-Type: message/rfc822\r\n\r\n${mail([], 'From: a@b.example\r\nTo: Jo <JO@c.example>')}`;
  const mails = [
    mail([picture]),
    mail([picture, part('application/pdf', '%PDF-1.7', 'bill.pdf')]),
    mail([forwarded]),
  ];
  const contents = await read(mails.map((one) => `From x\n${one}\n`).join(''));
  expect(
    groupsOf(contents.links, contents).map(({ mail: { number, recipients }, rows, unread }) => [
      number,
      rows.map(({ link }) => link.role ?? link.href),
      unread.map(({ files }) => files[0]),
      [...recipients],
    ]),
  ).toEqual([
    [1, ['sender', 'https://paypa1.com/logo'], [], []],
    [2, ['sender', 'attachment', 'https://paypa1.com/logo'], ['bill.pdf'], []],
    [3, ['sender', 'sender'], [], ['jo@c.example']],
  ]);
});

test.each([
  ['From: PayPal <"service@paypal.com"@quiet-harbour.org>'],
  ['From: PayPal <"customer service"@quiet-harbour.org>'],
  ['From: *PayPal* <\na@quiet-harbour.org>'],
  ['From: PayPal [mailto:a@quiet-harbour.org]'],
  ['On Mon, Jun 1, 2026 at 9:00 AM PayPal <a@quiet-harbour.org> wrote:'],
])('the sender whom a forward quotes is judged: %j', async (quoted) => {
  const { links } = await read(
    `From: ann@firm.example\nSubject: Fwd: Bill\nMIME-Version: 1.0\n\nSee this.\n${quoted}\n`,
  );
  expect(links[1]).toMatchObject({
    link: { text: 'PayPal' },
    verdict: { findings: [{ id: 'false-sender', recipient: 'quiet-harbour.org' }] },
  });
});

test('a sender with no name, whose address starts with another, warns', async () =>
  expect(
    (await read('From: "service@paypal.com"@quiet-harbour.org\nMIME-Version: 1.0\n\nHi')).links[0].verdict
      .level,
  ).toBe('caution'));
