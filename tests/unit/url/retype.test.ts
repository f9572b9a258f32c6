import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanPasted } from '../../../src/input/clean';
import { retyped, shownIn } from '../../../src/url/retype';
import { RUNS } from './generated';

test.each([
  ['a%0Ab', 'query', 'a␊b'],
  ['caf%E9', 'query', 'caf\ufffd'],
  ['caf%C3%a9+%2B', 'query', 'café +'],
  ['cart;color=red+%2F', 'path', 'cart;color=red+/'],
  ['1;b=2', 'query', '1;b=2'],
  ['https%3A%2F%2F100%', 'query', 'https://100%'],
])('%s in a %s is shown as %s, and keeps its spelling when a letter is added', (piece, kind, shown) => {
  expect(shownIn(piece, kind)).toBe(shown);
  expect(retyped(piece, kind, `x${shown}`, 1)).toBe(`x${piece}`);
  expect(retyped(piece, kind, `${shown}x`, shown.length + 1)).toBe(`${piece}x`);
});

test('an edit changes only the characters that were typed or deleted', () => {
  const characters = fc.array(
    fc.constantFrom(
      'a',
      '%61',
      '+',
      '%20',
      '%2B',
      '%0A',
      '%E9',
      '%C3%A9',
      'é',
      ';',
      '=',
      '%2f',
      '😀',
      '%F0%9F%98%80',
    ),
  );
  const keys = fc.constantFrom(
    ['a', 'a'],
    [' ', '%20'],
    ['é', '%C3%A9'],
    ['%', '%25'],
    ['#', '%23'],
    ['/', '%2F'],
    ['😀', '%F0%9F%98%80'],
  );
  fc.assert(
    fc.property(
      characters,
      characters,
      fc.oneof(
        characters.map((deleted) => [deleted, []]),
        fc.array(keys).map((typed) => [[], typed]),
      ),
      fc.constantFrom('path', 'query'),
      (front, back, [deleted, typed], kind) => {
        const upToCaret = shownIn(front.join(''), kind) + typed.map(([key]) => key).join('');
        const edited = retyped(
          [...front, ...deleted, ...back].join(''),
          kind,
          upToCaret + shownIn(back.join(''), kind),
          upToCaret.length,
        );
        expect(edited).toBe([...front, ...typed.map(([, written]) => written), ...back].join(''));
      },
    ),
    RUNS,
  );
});

test.each([String.raw`re=^a\.b$`, String.raw`re=^example\.com$`, 'q=a[.]b&at=(at)'])(
  'a working URL keeps its %s',
  (query) =>
    expect(cleanPasted(`https://a.example/?${query}`)).toMatchObject({
      href: `https://a.example/?${query}`,
      changes: [],
    }),
);

test('a defanged address that a working URL carries is still restored', () =>
  expect(cleanPasted('https://a.example/?u=evil[.]example').href).toBe('https://a.example/?u=evil.example'));
