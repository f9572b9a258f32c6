import tr46 from 'tr46';
import { expect, test } from 'vitest';
import { codePointOf, reveal } from '../../../src/url/characters';
import { scriptsOf } from '../../../src/knowledge/scripts';
import { parseHost, readHost, toUnicode } from '../../../src/url/host';
import { ipSpelling, spellIp } from '../../../src/url/ip';

test.each([
  ['shop.Example.co.uk.', 'shop', 'example.co.uk', 'co.uk', false],
  ['paypal.github.io', '', 'paypal.github.io', 'github.io', true],
  ['paypal.com-.evil.com', 'paypal.com-', 'evil.com', 'com', false],
  ['co.uk', '', null, 'co.uk', false],
])('%s is divided by the Public Suffix List', (host, subdomain, domain, suffix, privateSuffix) => {
  expect(parseHost(host)).toMatchObject({ subdomain, domain, suffix, privateSuffix });
});

test.each([
  'bücher.example',
  'faß.de',
  'аррӏе.com',
  '例え.テスト',
  'ＥＸＡＭＰＬＥ。com',
  'مثال.إختبار',
  'ex\u00adample.com',
  '💩.la',
])('%s reads as UTS 46 has it', (host) => {
  expect(parseHost(host)).toMatchObject({
    hostname: tr46.toASCII(host),
    unicode: tr46.toUnicode(host).domain,
  });
});

test.each(['xn--paypal-.com', 'xn--0.com', 'xn--.com', 'xn--a.com'])(
  'invalid punycode in %s is not shown as Unicode',
  (host) => {
    expect(toUnicode(host)).toBe(host);
  },
);

test('odd characters are named by script and code point', () => {
  expect(scriptsOf('p\u0430ypal-1')).toEqual(['Latin', 'Cyrillic']);
  expect(codePointOf('😀')).toBe('U+1F600');
  expect(reveal('a b\u202e\u200b\u00a0')).toBe('a b‹U+202E›‹U+200B›‹U+00A0›');
});

test.each([
  ['8.8.8.8', 'public'],
  ['127.0.0.1', 'loopback'],
  ['172.16.0.1', 'private'],
  ['169.254.0.1', 'link-local'],
  ['224.0.0.1', 'multicast'],
  ['192.0.2.1', 'reserved'],
  ['[::1]', 'loopback'],
  ['[fd00::1]', 'private'],
  ['[::ffff:a00:1]', 'private'],
])('%s is in the %s range', (host, range) => {
  expect(readHost(host)).toMatchObject({ kind: 'ip', range });
});

test.each([
  ['192.0.2.1', null],
  ['3221225985', 'decimal'],
  ['0xC0000201', 'hex'],
  ['0300.0.02.01', 'octal'],
  ['192.513', 'short'],
  ['0xc0.0.2.1', 'mixed'],
  ['%3192.0.2.1', 'escaped'],
  ['１９２.0.2.1', 'full-width'],
  ['[::ffff:192.0.2.1]', 'mapped'],
])('%s is 192.0.2.1, in the disguise %s', (written, spelling) => {
  const ip = parseHost(written);
  expect([ip.address, ipSpelling(written, ip)]).toEqual(['192.0.2.1', spelling]);
});

test.each(['192.0.2.1', '0.0.0.0', '255.255.255.255', '[2001:db8::1]'])(
  'every spelling of %s reaches it',
  (host) => {
    const ip = readHost(host);
    expect(new Set(spellIp(ip).map(([, spelt]) => parseHost(spelt).address))).toEqual(new Set([ip.address]));
  },
);
