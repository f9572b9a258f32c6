import { expect, test } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { formatRecords } from '../../../src/export/formats';
import { withoutPersonal } from '../../../src/export/personal';
import { recordsOf } from '../../../src/export/safe-records';
import { withoutTracking } from '../../../src/export/without-tracking';
import { createJudge } from '../../../src/verdict/judge';
import { WRAP } from '../unwrap/wrap';
import { tables } from '../tables';

const judge = createJudge(tables);
const translate = await loadLocale('en');
const exported = (link, format, detail = 'masked') =>
  formatRecords(recordsOf([{ link, verdict: judge(link) }], translate, detail), format, translate);

test.each([
  ['mailto:alice@corp.example', 'mailto:[email]'],
  ['https://a.example/?e=alice%2540corp.example&x=1', 'https://a.example/?e=[email]&x=1'],
  ['https://a.example/?e=alice@bücher.example', 'https://a.example/?e=[email]'],
  ['https://a.example/?data=05%7Calice%40corp.example%7C1', 'https://a.example/?data=05%7C[email]%7C1'],
  [`https://a.example/#${btoa('alice@corp.example')}`, 'https://a.example/#[email]'],
  ['https://alice@corp.example@evil.example/', 'https://[email]@evil.example/'],
  [
    'https://a.example/?u=https://alice%40corp.example@evil.example/',
    'https://a.example/?u=https://[email]@evil.example/',
  ],
])('the address in %s is redacted', (text, redacted) => {
  expect(withoutPersonal(text)).toBe(redacted);
});

test.each([
  'https://paypal.com@evil.example/',
  'https://x%2Fpaypal.com@evil.example/',
  'https://a.example/?u=https%3A%2F%2Fpaypal.com%40evil.example',
  `https://x.${btoa('alice@corp.example')}.example/`,
  'https://a.example/react@18.2.0/logo@2x.png',
])('redaction leaves %s whole', (text) => {
  expect(withoutPersonal(text)).toBe(text);
});

test.each([
  { href: 'https://me:hunter2@example.com/' },
  { href: 'https://paypal.com:hunter2@evil.example/?e=alice@corp.example' },
  { href: 'https://alice%40corp.example:hunter2@evil.example/' },
  { href: 'me:hunter2@example.com' },
  { href: 'alice@corp.example' },
  { href: 'alice.van.de@corp.example' },
  { href: WRAP.proofpoint3(WRAP.mandrill('https://me:hunter2@example.com/')) },
  { href: 'https://me:hunter2@bad host/' },
  { href: '/a', base: 'https://me:hunter2@example.com/' },
  { href: 'https://example.com/', text: 'me:hunter2@example.com' },
  { href: 'mailto:alice@corp.example', text: 'alice@corp.example' },
  { href: 'mailto:thief@evil.example', text: 'alice@paypal.com' },
  { href: WRAP.proofpoint3(WRAP.safeLinks('https://me:hunter2@example.com/?e=alice@corp.example')) },
])('no export of $href holds a password or an address', (link) => {
  for (const format of ['json', 'csv', 'txt']) expect(exported(link, format)).not.toMatch(/hunter2|alice/);
});

test('an address in hexadecimal is redacted', () =>
  expect(
    exported({ href: `https://a.example/${Buffer.from('jo@corp.example').toString('hex')}` }, 'json'),
  ).toContain('a.example/[email]'));

test('the address that a false link writes to is kept', () =>
  expect(exported({ href: 'mailto:thief@evil.example', text: 'PayPal' }, 'json')).toContain(
    'mailto:thief@evil.example',
  ));

test('everything can be had exactly', () => {
  const [{ href }] = JSON.parse(
    exported({ href: 'https://me:hunter2@example.com/?e=alice@corp.example' }, 'json', 'exact'),
  );
  expect(href).toBe('https://me:hunter2@example.com/?e=alice@corp.example');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '\r=1', 'a;=1', 'a";"=1', 'a\n=1'])(
  'the text %j starts no formula in a spreadsheet',
  (text) => {
    const rows = exported({ href: 'https://example.com/', text }, 'csv')
      .trimEnd()
      .split(/\r\n|[\r\n]/);
    expect(rows).toHaveLength(2);
    expect(rows[1]).not.toMatch(/(?:^|[,;\t])[\s"]*[=+@-]/);
  },
);

test('the report names the real site, and leaves nothing clickable', () => {
  const report = exported(
    { href: WRAP.google('https://paypal.com@evil.example/'), text: 'www.paypal.com' },
    'txt',
  );
  expect(report).toContain('hxxps[://]paypal[.]com@evil[.]example/');
  expect(report).not.toMatch(/https?:|\w:\/\/|\w\.\w/);
});

test.each([
  [
    'HTTPS://Example.com/%7e?b=%2f+&utm_source=x&&a&fbclid=1#utm_x',
    'HTTPS://Example.com/%7e?b=%2f+&&a#utm_x',
  ],
  ['https://example.com/?gclid=1#top', 'https://example.com/#top'],
  ['https://example.com/#/a?utm_source=x', 'https://example.com/#/a?utm_source=x'],
  [WRAP.safeLinks('https://me:pw@example.com/?id=1&utm_medium=mail'), 'https://me@example.com/?id=1'],
  ['https://a.example/?ck_subscriber_id=1&vgo_ee=2&ml_subscriber=3&mkt_tok=4&p=5', 'https://a.example/?p=5'],
  [
    'https://a.example/UnsubscribePage.html?mkt_tok=4&utm_source=x',
    'https://a.example/UnsubscribePage.html?mkt_tok=4',
  ],
  ['https://a.example/reset?token=abc&utm_source=x', 'https://a.example/reset?token=abc'],
  [
    'https://a.example/?t=Join%20https%3A%2F%2Fmeet.example%20at%209%3A30%2C%20ask%20jo%40b.example&gclid=1',
    'https://a.example/?t=Join%20https%3A%2F%2Fmeet.example%20at%209%3A30%2C%20ask%20jo%40b.example',
  ],
  ['https://a.example/?title=Talk:Folding@home', 'https://a.example/?title=Talk:Folding@home'],
  ['../a?utm_source=x', 'https://base.example/a'],
  ['https://', null],
])('%s without tracking is %s', (href, copied) => {
  expect(withoutTracking(judge({ href, page: 'https://base.example/b/' }))).toBe(copied);
});

test('a gateway that tells only the site is not replaced by that site', () => {
  const href = 'https://shared.outlook.inky.com/link?domain=example.com&t=h.abc';
  expect(withoutTracking(judge({ href }))).toBe(href);
});

test.each(['json', 'csv', 'txt'])('%s names the page, and keeps the picture, target and kind', (format) => {
  const link = {
    href: '/pay',
    page: 'https://shop.example/cart',
    role: 'form',
    target: '_blank',
    alt: 'Blue button',
  };
  const text = exported(link, format).replaceAll('[.]', '.');
  for (const expected of [/shop\.example\/cart/, /Blue button/, /_blank/, /form/i])
    expect(text).toMatch(expected);
});

test('a trusted lookalike is exported as trusted, with what would have been said', () => {
  const link = { href: 'https://paypa1.com/' };
  const verdict = createJudge(tables, { trustedSites: ['paypa1.com'] })(link);
  const report = formatRecords(recordsOf([{ link, verdict }], translate, 'brief'), 'txt', translate);
  expect(report).toMatch(/You trust this site[^]*not PayPal/);
  expect(report).not.toContain('No warning signs');
});

test("the report defangs an ideographic full stop in an address, but not at a Japanese sentence's end", async () => {
  const japanese = await loadLocale('ja');
  const link = { href: 'https://paypal.com.account-check。example/' };
  const report = formatRecords(
    recordsOf([{ link, verdict: judge(link) }], japanese, 'brief'),
    'txt',
    japanese,
  );
  expect(report).toMatch(/^ {2}- .*。./m);
  expect(report.match(/.{5}\[。\]/g)).toEqual(['check[。]']);
});
