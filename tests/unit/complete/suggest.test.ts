import { expect, test } from 'vitest';
import { frequentSites } from '../../../src/complete/frequent';
import { suggest } from '../../../src/complete/suggest';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

test.each([
  ['example', 'https://www.example.com/', 'guess'],
  ['example/a', 'https://www.example.com/a', 'guess'],
  ['example.org/a', 'https://example.org/a', 'typed'],
])('%s offers %s first', (typed, url, source) => {
  expect(suggest(typed, tables)[0]).toEqual({ url, source });
});

test('a brand’s or a protected site’s name offers the real domain before history', () => {
  expect(suggest('PayPal', tables, ['https://paypal.evil.example/'])[0].url).toMatch(
    /^https:\/\/(?:www\.)?paypal\.com\/$/,
  );
  expect(suggest('thornbank', tables, [], ['thornbank.example'])[0].url).toBe('https://thornbank.example/');
});

test('history completes a prefix, once, whatever the scheme and www', () => {
  const visited = ['http://www.example.org/docs', 'http://www.example.org/docs', 'https://a.example/example'];
  expect(suggest('exam', tables, visited).filter(({ source }) => source === 'history')).toEqual([
    { url: visited[0], source: 'history' },
  ]);
});

test('nothing is offered for nothing', () => {
  expect(suggest(' ', tables, ['https://example.org/'])).toEqual([]);
});

const learnt = (visits) =>
  frequentSites(
    Object.entries(visits).map(([host, visits]) => ({ url: `https://${host}/`, visits })),
    createJudge(tables),
  );

test('visits add up by site, and a rare site is not learnt', () => {
  expect(learnt({ 'www.thornbank.org': 3, 'my.thornbank.org': 3, 'seldomseen.org': 1 })).toEqual([
    'thornbank.org',
  ]);
});

test('a site that warns, an IP and a lookalike of a more frequent site are never learnt', () => {
  expect(learnt({ 'thornbank.org': 90, 'thombank.org': 9, 'p\u0430ypal.com': 99, '192.0.2.1': 99 })).toEqual([
    'thornbank.org',
  ]);
});

test('a site is not learnt if any of its hosts warns', () => {
  expect(learnt({ 'thornbank.org': 90, 'paypal.com.thornbank.org': 1 })).toEqual([]);
});

test.each(['www.paypal.com', 'printer.local', 'tinyurl.com', 'sites.google.com', 'acme.zendesk.com'])(
  '%s is not learnt, however often it is visited',
  (host) => expect(learnt({ [host]: 90 })).toEqual([]),
);

test('a rarer site with another name is learnt too', () => {
  expect(learnt({ 'thornbank.org': 90, 'seldomseen.org': 9 })).toEqual(['thornbank.org', 'seldomseen.org']);
});

test.each(['paypa', 'pyapal'])('%s offers the real site before a guess that a squatter may hold', (typed) => {
  expect(suggest(typed, tables)[0]).toEqual({ url: 'https://paypal.com/', source: 'brand' });
});

test.each(['paypal.c', 'https://payp', 'www.paypal.'])('%s offers the real site', (typed) => {
  expect(suggest(typed, tables)).toContainEqual({ url: 'https://paypal.com/', source: 'brand' });
});

test('words with a space are joined in a guess', () => {
  expect(suggest('bank of am', tables).map(({ url }) => url)).toEqual([
    'https://bankofamerica.com/',
    'https://www.bankofam.com/',
  ]);
});

test('an international name is completed from its punycode in history', () => {
  expect(suggest('büch', tables, ['https://xn--bcher-kva.example/'])[0].source).toBe('history');
});

test.each(['amazon.com', 'https://paypal.co/a'])(
  'the finished host of %s is not completed to another',
  (typed) => {
    expect(suggest(typed, tables).map(({ source }) => source)).toEqual(['typed']);
  },
);
