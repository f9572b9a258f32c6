import { expect, test } from 'vitest';
import { readAddress } from '../../../src/url/address';
import { compareParts, compareWhole, parameterChanges } from '../../../src/url/comparison';

test.each([
  [
    'HTTPS://München.example:443/a/../b',
    'https://xn--mnchen-3ya.example/b',
    'same',
    ['scheme spelling', 'host spelling', 'port spelling', 'path spelling'],
  ],
  ['https://a.example/#x', 'https://a.example/#y', 'same-page', ['fragment different']],
  ['https://a.example/%7ejo', 'https://a.example/~jo', 'different', ['path escapes']],
  ['https://a.example/a%2Fb;v=1', 'https://a.example/a/b;v=1', 'different', ['path different']],
  ['https://a.example/?a=1&b=2', 'https://a.example/?b=2&a=1', 'different', ['query order']],
  ['https://a.example/?q=a+b', 'https://a.example/?q=a%20b', 'different', ['query escapes']],
  ['https://a.example/?q=a+b', 'https://a.example/?q=a%2Bb', 'different', ['query different']],
])('%s and %s are %s', (one, other, whole, differences) => {
  const addresses = [one, other].map((text) => readAddress(text));
  expect(compareWhole(...addresses.map(({ url }) => url))).toBe(whole);
  expect(
    compareParts(...addresses).flatMap(({ kind, likeness }) =>
      likeness === 'same' ? [] : `${kind} ${likeness}`,
    ),
  ).toEqual(differences);
});

test('parameters are compared by name, as a server reads them', () => {
  const [before, after] = ['a=1&b=x+y&c=1&c=2&d=1', 'e=1&d=2&c=1&b=x%20y'].map(
    (query) => new URL(`https://a.example/?${query}`),
  );
  expect(parameterChanges(before, after)).toEqual({ added: ['e'], dropped: ['a'], changed: ['d', 'c'] });
});
