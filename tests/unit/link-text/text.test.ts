import { expect, it } from 'vitest';
import { createJudge } from '../../../src/verdict/judge';
import { INBOX, inGateway, STRANGER } from '../rules/examples';
import { tables } from '../tables';

const judge = createJudge(tables);
const levelOf = (text, href) => judge({ href, text, page: INBOX }).level;
const QUIET = ['none', 'note'];

it.each([
  'NETFLIX.COM',
  '(netflix.com),',
  '🔒 netflix.com → ↗',
  'net\u2060flix.com',
  'nеtflix.com',
  'netfIix.com',
  'https://netflix.c0m',
  'ｎｅｔｆｌｉｘ．ｃｏｍ',
  'netflixꓸcom',
  'netflix.com∕login',
  'netflix.com\\login',
  '\u202emoc.xilften',
  'https:/netflix.com',
  'https:∕∕netflix.com',
  'httрs://netflix.com',
  'ftp://netflix.com',
  'Renew at https://netflix.com/renew now',
  'https://netflix.com...now',
  'https://netflix.comにログイン',
  'https://netflix.com。ログイン',
  'https://netflix.com:login',
  'https://netflix.com-login',
  'https://netflix.com.Then',
  'https://netflix.com@quiet-harbour.example',
  `${STRANGER} https://netflix.com`,
])('reads %j as a claim to a brand', (text) => {
  expect(judge({ href: STRANGER, text }).findings[0]).toMatchObject({
    level: 'danger',
    imitates: 'netflix.com',
  });
});

it.each([
  'CHANGELOG.md',
  'manage.py',
  'main.rs#L10',
  'Vue.js',
  'VB.NET',
  'Date.now',
  'console.info()',
  'user.email',
  'window.top',
  'M.Sc.',
  '10.2.0.1',
  'help@netflix.com',
  '@jane.bakery.example',
  'Why I left Netflix.com last year',
])('takes %j for no claim', (text) => {
  expect(levelOf(text, STRANGER)).toBe('none');
});

it.each([
  ['HTTP://WWW.Bakery.example.', 'https://shop.bakery.example/'],
  ['köln.de', 'https://xn--kln-sna.de/'],
  ['youtube.com/watch?v=a', 'https://youtu.be/a'],
  ['pic.x.com/Ab1', 'https://t.co/Ab1'],
  ['amazon.com', 'https://amzn.to/a'],
  ['https://www.bakery.exa…', 'https://bakery.example/'],
  ['https://www.xn--kln-s…', 'https://xn--kln-sna.de/'],
  ['bakery.example/bre...', 'https://bakery.example/bread'],
  ['https://bakery.exampleをご覧ください', 'https://bakery.example/'],
  ['Netflix.com', 'https://en.wikipedia.org/wiki/Netflix'],
  ['bakery.example', 'https://quiet-harbour.example/reviews/bakery-example'],
  ['https://netflix.com/', 'https://web.archive.org/web/2011/https://netflix.com/'],
  ['netflix.com', 'https://archive.ph/2011/https://netflix.com/'],
  ['bakery.example/bread', 'https://archive.ph/Ab1Cd'],
  ['nature.com/articles', 'https://www-nature-com.ezproxy.lib.ox.ac.uk/articles'],
  ['https://bakery.example/', 'https://quiet-harbour.example/r?to=https://bakery.example/'],
  ['zoom.us', 'https://acme.zoom.us/j/1'],
  ['acme.sharepoint.com', 'https://acme-my.sharepoint.com/'],
  ['bakery.example', inGateway('https://bakery.example/')],
  [inGateway(STRANGER), `${inGateway(STRANGER)}&data=1`],
])('accepts the text %j for %s', (text, href) => {
  expect(QUIET).toContain(levelOf(text, href));
});

it.each([
  ['Mybakery.Com', STRANGER],
  ['piekarnia-ola.pl/konto', STRANGER],
  ['https://www.netflix.c…', STRANGER],
  ['mybakery.org…', 'https://mybakery.org.quiet-harbour.example/'],
  ['https://mybakery.org/login', `${STRANGER}mybakery.org`],
  ['mybakery.org', `${STRANGER}#mybakery.org`],
  ['mybakery.org', `${STRANGER}mybakery`],
  ['netflix.com', `${STRANGER}?to=https://netflix.com/`],
  ['https://netflix.com/login', 'https://medium.com/a?netflix.com'],
  ['netflix.com', 'https://tinyurl.com/abc?netflix.com'],
  ['netflix.com', `https://web.archive.org/web/2011/${STRANGER}`],
  ['x.com/login', 'https://t.co/abc'],
  ['acme.sharepoint.com', 'https://other.sharepoint.com/'],
  ['jane.github.io', 'https://john.github.io/'],
  ['drive.google.com', 'https://sites.google.com/view/a'],
  ['netflix.com', '/settings'],
  [inGateway('https://netflix.com/'), inGateway(STRANGER)],
])('warns of the text %j for %s', (text, href) => {
  expect(['caution', 'danger']).toContain(levelOf(text, href));
});
