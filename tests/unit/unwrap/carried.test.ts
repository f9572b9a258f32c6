import { expect, test } from 'vitest';
import { carriedBy } from '../../../src/unwrap/carried';

const carried = (query) =>
  carriedBy(new URL(`https://shop.example/out?${query}`)).map(({ address }) => address.url.href);

test.each([
  ['with a tab in its scheme', 'next=ht%09tps://far.example/'],
  ['with its scheme escaped letter by letter', 'next=%68%74%74%70%73%3A%2F%2Ffar.example%2F'],
  ['after a semicolon', 'a=1;next=https://far.example/'],
  ['scheme-relative, in base64', `next=${btoa('//far.example/')}`],
  ['inside a path on the same site', `next=${encodeURIComponent('/go?to=https%3A%2F%2Ffar.example%2F')}`],
])('a carried URL is found %s', (_, query) => {
  expect(carried(query)).toEqual(['https://far.example/']);
});

test('a carried address needs no scheme if it starts with www, and may be a document', () => {
  expect(carried('a=www.far.example&b=data:text/html,hi')).toEqual([
    'https://www.far.example/',
    'data:text/html,hi',
  ]);
});

test('a version number after two slashes is no address, though a whole IP is', () => {
  expect(carried('v=//1.2&to=//203.0.113.7/')).toEqual(['https://203.0.113.7/']);
});
