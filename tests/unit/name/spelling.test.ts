import { expect, it } from 'vitest';
import { countEdits, isLikelySlip, slipBetween } from '../../../src/name/spelling';

// Read off a QWERTY keyboard, and not from the engine's table or the generator's.
it.each([
  ['q', 'aw'],
  ['s', 'adewxz'],
  ['g', 'bfhtvy'],
  ['p', 'lo'],
  ['m', 'jkn'],
])('takes the neighbours of %s for likely slips, and no other letter', (meant, neighbours) => {
  const likely = [...'abcdefghijklmnopqrstuvwxyz'].filter(
    (typed) => typed !== meant && isLikelySlip({ kind: 'substitution', typed, meant }),
  );
  expect(likely.join('')).toBe(neighbours);
});

it.each([
  ['gadren', 'swap'],
  ['gaden', 'omission'],
  ['gardden', 'repetition'],
  ['garxden', 'insertion'],
  ['garten', 'substitution'],
  ['kartten', undefined],
])('takes %s for garden with the slip %s', (written, kind) => {
  expect(slipBetween(written, 'garden')?.kind).toBe(kind);
});

it.each([
  ['rnodel', 0],
  ['m0de1', 0],
  ['modle', 1],
  ['nodal', 2],
])('counts lookalikes as no edit: %s is %i from model', (written, edits) => {
  expect(countEdits(written, 'model', 3)).toBe(edits);
});
