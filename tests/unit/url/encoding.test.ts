import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENCODED_PARTS, decode, encode, encodeCharacters } from '../../../src/url/encoding';
import { explainEscapes } from '../../../src/url/percent';

test.each([
  ['caf%C3%A9+', 'café+', null, null],
  ['%252F', '%2F', '/', null],
  ['100%%20%zz', '100% %zz', null, 'broken-escape'],
  ['caf%E9', 'caf\ufffd', null, 'not-utf8'],
])('%s decodes to %s', (written, decoded, decodedFully, problem) => {
  expect(explainEscapes(written)).toEqual({ written, decoded, decodedFully, problem });
});

test('each character has its UTF-8 bytes and its class in RFC 3986', () => {
  expect(encodeCharacters('中~?', 'path')).toEqual([
    { character: '中', bytes: ['E4', 'B8', 'AD'], kind: 'must-escape', encoded: '%E4%B8%AD' },
    { character: '~', bytes: ['7E'], kind: 'unreserved', encoded: '~' },
    { character: '?', bytes: ['3F'], kind: 'reserved', encoded: '%3F' },
  ]);
});

test.each([
  ['path', 'a%20/%3F&%23'],
  ['query', 'a%20/?%26%23'],
  ['fragment', 'a%20/?&%23'],
  ['form', 'a+%2F%3F%26%23'],
])('a %s escapes what has a meaning there', (context, encoded) => {
  expect(encode('a /?&#', context)).toBe(encoded);
});

test('decoding undoes encoding', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string(), fc.string({ unit: 'binary' })),
      fc.constantFrom(...ENCODED_PARTS),
      (text, context) => {
        expect(decode(encode(text, context), context)).toBe(text);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
