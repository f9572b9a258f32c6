import { expect, test } from 'vitest';
import { carriedBy } from '../../../src/unwrap/carried';
import { decodeValue } from '../../../src/unwrap/values';
import { createJudge } from '../../../src/verdict/judge';
import { WRAP } from './wrap';
import { tables } from '../tables';

const judge = createJudge(tables);
const hopsOf = (href) =>
  judge({ href })
    .hops.slice(1)
    .map(({ address }) => address.url.href);
const TARGET = 'https://my-shop.example.com/a?b=1';
const ESCAPED = encodeURIComponent(TARGET);

test.each([
  ...Object.values(WRAP).map((wrap) => wrap(TARGET)),
  ...[
    'safelinks.protection.office365.us/ap/w-1/?url=',
    'urldefense.us/v1/url?u=',
    'linkprotect.cudasvc.com/url?a=',
    'secure-web.cisco.com/1abc/',
    'smex-ctp.trendmicro.com/wis/clicktime/v1/query?url=',
    'www.google.co.uk/url?url=',
    'l.facebook.com/l.php?u=',
    'l.messenger.com/l.php?u=',
    'l.instagram.com/?u=',
    'www.youtube.com/redirect?q=',
    'duckduckgo.com/l/?uddg=',
    'out.reddit.com/t3_x?url=',
    'steamcommunity.com/linkfilter/?url=',
    'steamcommunity.com/linkfilter/?u=',
    'www.linkedin.com/redir/redirect?url=',
    'slack-redir.net/link?url=',
    'vk.com/away.php?to=',
    'deref-gmx.net/mail/client/x/dereferrer/?redirectUrl=',
    'deref-web.de/mail/client/x/dereferrer/?redirectUrl=',
  ].map((front) => `https://${front}${ESCAPED}`),
  `https://protect.checkpoint.com/v2/___${TARGET}___.YzJ1`,
  `https://href.li/?${TARGET}`,
  `https://x.r.us-east-1.awstrack.me/L0/${ESCAPED}/1/0100/abc=`,
  'https://my-shop.example.com.mcas.ms/a?b=1&McasTsid=1',
  'https://my-shop.example.com.rproxy.goskope.com/a?b=1',
  'https://www.google.com/amp/s/my-shop.example.com/a?b=1',
  'https://my--shop-example-com.cdn.ampproject.org/c/s/my-shop.example.com/a?b=1',
  'https://my--shop-example-com.translate.goog/a?b=1&_x_tr_sl=de',
])('%s leads to its destination', (href) => {
  expect(hopsOf(href)).toEqual([TARGET]);
});

test('Proofpoint v3 restores single characters, and runs counted in bytes', () => {
  const moved = Buffer.from('中+#').toString('base64url');
  expect(hopsOf(`https://urldefense.com/v3/__https://example.com/**Ca*top__;${moved}!!x$`)).toEqual([
    'https://example.com/%E4%B8%AD+a#top',
  ]);
});

test('wrappers nest', () => {
  const google = WRAP.google(TARGET);
  const safeLinks = WRAP.safeLinks(google);
  expect(hopsOf(WRAP.proofpoint3(safeLinks))).toEqual([safeLinks, google, TARGET]);
});

test.each([
  'safelinks.protection.outlook.com.evil.example/?url=',
  'evilsafelinks.protection.outlook.com/?url=',
  'google.com@evil.example/url?q=',
  'google.evil.example/url?q=',
  'google.github.io/url?q=',
  'www.google.com/search?q=',
  'notyoutube.com/redirect?q=',
  'l.facebook.com/l.php/x?u=',
])('%s is no wrapper', (front) => {
  expect(hopsOf(`https://${front}${ESCAPED}`)).toEqual([]);
});

test('of several destinations the worst is taken', () => {
  expect(hopsOf(`https://www.google.com/url?q=${ESCAPED}&url=https://paypal.com@evil.example/`)).toEqual([
    'https://paypal.com@evil.example/',
  ]);
});

test.each([
  [`?next=${ESCAPED}`, 'query'],
  [`?next=${encodeURIComponent(ESCAPED)}`, 'query'],
  ['?next=//my-shop.example.com/', 'query'],
  [`?${TARGET}`, 'query'],
  [`?r=${btoa(TARGET)}`, 'query'],
  [`out/${ESCAPED}`, 'path'],
  [`#${TARGET}`, 'fragment'],
  [`#${btoa(`${TARGET}2`)}`, 'fragment'],
])('/%s carries a URL in its %s', (rest, part) => {
  const carried = carriedBy(new URL(`https://a.example/${rest}`));
  expect(carried.map((found) => [found.part, found.address.url.host])).toEqual([
    [part, 'my-shop.example.com'],
  ]);
});

test('a local path and a word are not carried URLs', () => {
  expect(carriedBy(new URL('https://a.example/?next=%2Fhome&q=http'))).toEqual([]);
});

test.each([
  ['{"a":1}', { kind: 'json', text: '{\n  "a": 1\n}' }],
  ['aGVsbG8gd29ybGQ=', { kind: 'base64', text: 'hello world' }],
  [ESCAPED, { kind: 'url', text: TARGET }],
  ['newsletter', null],
])('the value %s is decoded for what it is', (value, decoding) => {
  expect(decodeValue(value)).toEqual(decoding);
});

test('deeply nested JSON does not swell', () => {
  const nested = '['.repeat(2500) + ']'.repeat(2500);
  expect(decodeValue(nested).text.length).toBe(nested.length);
});
