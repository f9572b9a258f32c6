import type { TargetedEvent } from 'preact';
import { useMemo, useState } from 'preact/hooks';

/** Pixels kept beyond each edge, so that Tab always has a next row to go to. */
const SPARE = 500;

interface Window<Item> {
  readonly items: readonly (readonly [index: number, item: Item])[];
  /** The heights of the rows that are left out. */
  readonly above: number;
  readonly below: number;
  readonly onScroll: (event: TargetedEvent<HTMLElement>) => void;
}

/** The rows of a long list that are in view. Their heights are known without laying them out. */
export function useWindow<Item>(all: readonly Item[], heightOf: (item: Item) => number): Window<Item> {
  const [top, setTop] = useState(0);
  const ends = useMemo(() => {
    let end = 0;
    return Uint32Array.from(all, (item) => (end += heightOf(item)));
  }, [all]);
  const total = ends.at(-1) ?? 0;
  const size = Math.max(innerHeight, 600) + 2 * SPARE;
  const from = Math.min(top - SPARE, total - size);
  const first = Math.max(
    0,
    ends.findIndex((end) => end > from),
  );
  const count =
    ends.subarray(first).findIndex((end) => end >= Math.max(0, from) + size) + 1 || all.length - first;
  return {
    items: all.slice(first, first + count).map((item, at) => [first + at, item] as const),
    above: ends[first - 1] ?? 0,
    below: total - (ends[first + count - 1] ?? 0),
    // Small steps change nothing that is drawn.
    onScroll: ({ currentTarget }) => setTop(currentTarget.scrollTop - (currentTarget.scrollTop % 100)),
  };
}
