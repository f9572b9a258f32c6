import { expect, it } from 'vitest';
import { besideBox } from '../../../src/page/surface/placement';

// What is in view of a tall frame that has been scrolled.
const AREA = { x: 0, y: 1000, width: 600, height: 400 };

it.each([
  ['under the link', { x: 50, y: 1020 }, { x: 50, y: 1048 }],
  ['above a link at the bottom', { x: 50, y: 1370 }, { x: 50, y: 1262 }],
  ['inside the right edge', { x: 580, y: 1020 }, { x: 292, y: 1048 }],
])('puts a card %s', (_, corner, expected) => {
  expect(besideBox({ ...corner, width: 20, height: 20 }, { width: 300, height: 100 }, AREA)).toEqual(
    expected,
  );
});
