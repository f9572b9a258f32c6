import { expect, test } from 'vitest';
import { hrefsOf, read } from './reader';

const dangersIn = async (input) =>
  (await read(input)).links
    .filter(({ verdict }) => verdict.level === 'danger')
    .map(({ verdict }) => verdict.site.id);

const SOURCE = `MIME-Version: 1.0\nContent-Transfer-Encoding: base64\n\n${btoa('See https://paypa1.com/login')}`;

test.each([
  `It came like this:\n\n${SOURCE.replace(/^/gm, '    ')}\n\nIs it real?`,
  `Jo wrote:\n${SOURCE.replace(/^/gm, '> ').replace('> \n', '>\n')}`,
  'ts=1 url=https%3A%2F%2Fpaypa1.com%2Flogin action=allow',
  '"GET /r?u=https%3A%2F%2Fpaypa1.com%2Flogin&x=1 HTTP/1.1"',
  'id,url\n1,https%3A%2F%2Fpaypa1.com%2Flogin',
  'Also www.paypa1.com...not sure',
  'Jan 1 app: msg="see\\npaypa1.com/login"',
  'https://\x1b[01;31m\x1b[Kpaypa\x1b[m\x1b[K1.com/login',
  'Seen today: hxxps://paypa1 . com/login',
  'Seen today: hxxps://login.paypa1 . com',
  'Seen today: hxxps://paypa1. com and more',
  'Seen today: https://www.paypa1 dot com',
  'Seen today:\npaypa1 dot com\nand more',
  Buffer.from('It says \x93https://paypa1.com\x94 here', 'latin1'),
  Buffer.from('It says \x93paypa1.com\x94\x85', 'latin1'),
  '<a href="//paypa1.com/login">Sign in</a>',
  '<form action="//paypa1.com/login"><input type=password></form>',
  '<a href="#">https://paypa1.com/b</a>',
  `<iframe src="data:text/html;base64,${btoa('<a href="https://paypa1.com/">Go</a>')}"></iframe>`,
  'Received: from mx.a.example\nhttps://paypa1.com/login\n\nHello',
])('%j warns about the false site', async (input) => {
  expect(await dangersIn(input)).toContain('paypa1.com');
});

test.each([
  'Try https://www.amazon.com—it works',
  'Try https://www.amazon.com...or not',
  'Try _https://www.amazon.com_ now',
  'Try https://www.amazon.com–it works',
  'Try https://www.amazon.com¹ now',
  'Try https://www.amazon.com.Then sign in',
  'Try https://www.amazon.com . it works',
  'Try hxxps://www.amazon.com. it works, as in the dot com years',
])('in %j the host ends before the punctuation', async (input) => {
  expect(await hrefsOf(input)).toEqual(['https://www.amazon.com']);
});

test.each(['https://amazon.com–pay.example', 'https://amazon.com—pay.example/x', 'https://amazon.com.Top'])(
  'in prose, %s is one host',
  async (href) => expect(await hrefsOf(`Try ${href} now`)).toEqual([href]),
);

test.each(['...', '…'])('a host that a table has cut short with %s is not taken for a site', async (mark) => {
  const { links } = await read(`Url  Hits\nhttps://www.paypal.c${mark}  3`);
  expect(links.map(({ verdict }) => [verdict.level, verdict.site])).toEqual([['note', null]]);
});

test('UTF-32 is refused for its encoding', async () =>
  expect(await read(Buffer.from('\ufeff\0a\0.\0c\0o\0m\0', 'utf16le'))).toEqual({ refused: 'encoding' }));

test.each([
  ['Send your card number to help@paypa1.com today.', ['mailto:help@paypa1.com']],
  ...[
    'Jan 1 qmgr: A1: from=<help@paypa1.com>, size=1234',
    '{"from":"help@paypa1.com"}',
    'Write to **help@paypa1.com** today',
    'Ann|help@paypa1.com|x',
    '请联系help@paypa1.com获取帮助',
  ].map((text) => [text, ['mailto:help@paypa1.com']]),
  ...[
    'time,from\n2027-01-01T10:00:00Z,help@paypa1.com',
    'Email:help@paypa1.com today',
    'Run sqlplus scott/tiger@paypa1.com now',
    'Use admin%3Asecret@paypa1.com now',
  ].map((text) => [text, ['mailto:***@paypa1.com']]),
  ['Maria <maria@yahoo.com.ph> wrote', []],
  ['sender: billing[@]paypa1[.]com', ['mailto:billing@paypa1.com']],
  ['name,address\nAnn,ann@bakery.example\nHelp,help@paypa1.com', ['mailto:help@paypa1.com']],
  ['Write to Ann <ann@bakery.example> or service@paypal.com, not paypal@2x.png', []],
  [
    'Use https://me:a,secret@paypa1.com/ or https://b.example/',
    ['https://me:a,secret@paypa1.com/', 'https://b.example/'],
  ],
])('an email address gets a row only if it warns: %j', async (text, hrefs) =>
  expect((await read(text)).links.map(({ link }) => link.href)).toEqual(hrefs),
);
