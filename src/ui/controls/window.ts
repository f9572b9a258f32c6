import type { TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';

/** Rows kept beyond each edge, so that Tab always has a next row to go to. */
const SPARE_ROWS = 6;

interface Window<Item> {
  readonly items: readonly (readonly [index: number, item: Item])[];
  /** The heights of the rows that are left out. */
  readonly above: number;
  readonly below: number;
  readonly onScroll: (event: TargetedEvent<HTMLElement>) => void;
}

/** The rows of a long list that are in view. All rows have one height, so the cost doesn't grow with the list. */
export function useWindow<Item>(all: readonly Item[], rowHeight: number): Window<Item> {
  const [top, setTop] = useState(0);
  const size = Math.ceil(Math.max(innerHeight, 600) / rowHeight) + 2 * SPARE_ROWS;
  const first = Math.max(0, Math.min(top - SPARE_ROWS, all.length - size));
  const items = all.slice(first, first + size).map((item, at) => [first + at, item] as const);
  return {
    items,
    above: first * rowHeight,
    below: (all.length - first - items.length) * rowHeight,
    onScroll: ({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / rowHeight)),
  };
}
