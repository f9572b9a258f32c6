import type { SortedList } from '../../src/knowledge/sorted-list';

/** Of several values for one key, the first is kept. */
export function buildList(entries: Iterable<readonly [key: string, value?: string | number]>): SortedList {
  const values = new Map([...entries].map(([key, value = '']) => [key, value] as const).reverse());
  return [...values.keys()]
    .sort()
    .map((key) => `${key}\t${values.get(key)}\n`)
    .join('');
}
