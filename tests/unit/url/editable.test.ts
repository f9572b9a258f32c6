import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromEditable, toEditable } from '../../../src/url/editable';
import { RUNS, urlLike } from './generated';

test('any text comes back unchanged from its editable form', () => {
  fc.assert(
    fc.property(urlLike, (text) => fromEditable(toEditable(text, null)) === text),
    RUNS,
  );
});

test('a URL is cut at its segments and parameters', () => {
  expect(toEditable('HTTPS://a.example:8/%7e/b?x=1&&y#z?', null)).toEqual({
    front: 'HTTPS://',
    host: 'a.example',
    port: ':8',
    lead: '',
    segments: ['%7e', 'b'],
    parameters: ['x=1', '', 'y'],
    end: '#z?',
  });
});
