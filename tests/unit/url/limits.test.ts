import { expect, test } from 'vitest';
import { fitHref, fitText, MAX_URL_LENGTH } from '../../../src/url/limits';

const pad = (unit) => unit.repeat(MAX_URL_LENGTH / unit.length + 1);

test('a URL at the limit is left as written', () => {
  const href = ' https://example.com/'.padEnd(MAX_URL_LENGTH, 'a');
  expect(fitHref(href) === href).toBe(true);
});

test.each([
  ['spaces', `${pad(' ')}https://evil.example/`],
  ['tabs', `ht${pad('\t')}tps://evil.example/`],
  ['slashes', `https:${pad('/')}evil.example/`],
  ['a user name', `https://${pad('a')}@evil.example/`],
  ['at signs', `https://${pad('@')}evil.example/`],
  ['a path', `https://evil.example/${pad('a')}`],
  ['zeros in the port', `https://evil.example:${pad('0')}443/`],
  ...['\u00ad', '%C2%AD', '%e2%80%8b', '%F3%A0%84%80'].map((unit) => [
    unit.replace('\u00ad', 'soft hyphens'),
    `https://e${pad(unit)}vil.exa${pad(unit)}mple/`,
  ]),
])('padding with %s does not hide the host', (_, href) => {
  const fitted = fitHref(href);
  expect(fitted.length).toBeLessThanOrEqual(MAX_URL_LENGTH);
  expect(URL.parse(fitted)?.host).toBe('evil.example');
});

test('link text is cut only after padding is dropped', () => {
  expect(fitText(`${' \u200b'.repeat(5000)}pay\u200bpal.com`)).toBe('paypal.com');
  expect(fitText('a'.repeat(2001))).toHaveLength(2000);
});

test('link text is read in the order that it is displayed', () => {
  expect(fitText('\u202emoc.lapyap')).toBe('paypal.com');
});

test('a hair space, which nobody can see, does not part a name', () => {
  expect(fitText('pay\u200apal.com')).toBe('paypal.com');
});
