import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromEditable, toEditable } from '../../../src/url/editable';
import { readTimestamp } from '../../../src/url/timestamp';
import { RUNS, urlLike } from './generated';

test('the pieces of any text join to the same text', () => {
  fc.assert(
    fc.property(urlLike, (text) => fromEditable(toEditable(text, null)) === text),
    RUNS,
  );
});

test('a URL is cut at its segments and parameters', () => {
  expect(toEditable('HTTPS://a.example:8/%7e/b?x=1&&y#z?', null)).toEqual({
    front: 'HTTPS://a.example:8',
    segments: ['%7e', 'b'],
    parameters: ['x=1', '', 'y'],
    end: '#z?',
  });
});

test.each([
  ['1234567890', '2009-02-13T23:31:30.000Z'],
  ['1234567890123', '2009-02-13T23:31:30.123Z'],
  ['9234567890', undefined],
  ['12345678901', undefined],
])('%s is the time %s', (value, time) => expect(readTimestamp(value)?.toISOString()).toBe(time));
