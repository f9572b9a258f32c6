import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskSecrets } from '../../../src/unwrap/secrets';
import { createValueOpener } from '../../../src/unwrap/value-tree';
import { layerOf } from '../../../src/unwrap/values';
import { readQuery } from '../../../src/url/query';

const base64url = (text) => Buffer.from(text).toString('base64url');
const jwtOf = (claims) => `${base64url('{"alg":"HS256"}')}.${base64url(claims)}.c2lnbmF0dXJl`;
const TARGET = 'https://shop.example/a?b=1#c';
const nodesOf = (tree) => [tree, ...tree.children.flatMap(nodesOf)];

test.each([
  [
    'jwt',
    jwtOf('{"sub":"7"}'),
    [
      ['header', '{"alg":"HS256"}'],
      ['claims', '{"sub":"7"}'],
    ],
  ],
  [
    'json',
    '{"a":"b","c":[1,null]}',
    [
      ['a', 'b'],
      ['c', '[1,null]'],
    ],
  ],
  ['base64', btoa('{"Statement":[]}').replaceAll('=', '_'), [['', '{"Statement":[]}']]],
  ['base64', btoa('hello, world'), [['', 'hello, world']]],
  ['base64', `a1${base64url(TARGET)}`, [['', TARGET]]],
  ['escaped', encodeURIComponent(TARGET), [['', TARGET]]],
  [
    'url',
    TARGET,
    [
      ['b', '1'],
      ['#', 'c'],
    ],
  ],
  ['url', '/orders?q=a+b', [['q', 'a b']]],
  [
    'query',
    'a=1&b=%2F',
    [
      ['a', '1'],
      ['b', '/'],
    ],
  ],
  ['data', 'data:text/plain,a%20b', [['', 'a b']]],
  ['data', `data:application/json;base64,${btoa('{"a":1}')}`, [['', '{"a":1}']]],
])('a value is opened as %s: %s', (kind, text, entries) => expect(layerOf(text)).toEqual({ kind, entries }));

test.each([
  'newsletter',
  'Settings',
  'SummerSale',
  '12345678',
  '9f8e7d6c5b4a3921',
  '{broken',
  'data:image/png;base64,iVBORw0KGgo=',
])('%s holds nothing', (text) => expect(layerOf(text)).toBeNull());

/** Each wraps a text in one more layer. */
const layer = fc.constantFrom(
  base64url,
  (text) => Buffer.from(text).toString('base64'),
  encodeURIComponent,
  (text) => JSON.stringify({ next: text }),
  (text) => JSON.stringify([[text]]),
  (text) => jwtOf(JSON.stringify({ next: text })),
  (text) => `https://a.example/?next=${encodeURIComponent(text)}`,
  (text) => `https://a.example/#next=${encodeURIComponent(text)}`,
  (text) => `a=1&next=${encodeURIComponent(text)}`,
  (text) => `data:text/plain;base64,${Buffer.from(text).toString('base64')}`,
);
const SECRET = 'hunter2secret';
const holder = fc.constantFrom(
  `https://jo:${SECRET}@db.example/`,
  `https://a.example/?pwd=${SECRET}`,
  `token=${SECRET}`,
  JSON.stringify({ password: SECRET }),
  JSON.stringify({ password: [SECRET] }),
  `{"pass\\u0077ord":"${SECRET}"}`,
);

test('no layers bring a secret to light until it is asked for, and a copy is exact', () => {
  fc.assert(
    fc.property(holder, fc.array(layer, { minLength: 1, maxLength: 5 }), (inner, layers) => {
      const value = layers.reduce((text, wrap) => wrap(text), inner);
      const url = `https://a.example/?state=${encodeURIComponent(value)}`;
      const [shown, real] = [maskSecrets(url), url].map((text) => [
        'state',
        readQuery(new URL(text).search.slice(1))[0].value.decoded,
      ]);
      fc.pre(!maskSecrets(url).includes(SECRET));
      const tree = createValueOpener(false)(shown, real);
      expect(nodesOf(tree).filter(({ name, shown }) => (name + shown).includes(SECRET))).toEqual([]);
      expect(tree.real).toBe(value);
      expect(nodesOf(createValueOpener(true)(real)).some(({ shown }) => shown.includes(SECRET))).toBe(true);
    }),
    { seed: 32, numRuns: 3000 },
  );
});

test('any value is opened within the budget', () => {
  const seed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.constantFrom(
      '['.repeat(9000) + ']'.repeat(9000),
      'a=1&'.repeat(20_000),
      '%25'.padEnd(9000, '25'),
      'A'.repeat(400_000),
    ),
  );
  fc.assert(
    fc.property(seed, fc.array(layer, { maxLength: 6 }), (inner, layers) => {
      const value = layers.reduce((text, wrap) => wrap(text.toWellFormed()), inner);
      const nodes = nodesOf(createValueOpener(false)(['', value]));
      expect(nodes.length).toBeLessThanOrEqual(401);
      const opened = nodes.filter(({ kind }) => kind).reduce((sum, { shown }) => sum + shown.length, 0);
      expect(opened).toBeLessThanOrEqual(300_000);
    }),
    { seed: 32, numRuns: 150 },
  );
});
