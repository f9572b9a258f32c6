/**
 * Lines in order, each a key, a tab and a value. It is searched as it lies, so a worker that has just woken has no index
 * to build. Unlike a filter, it has no chance hits.
 */
export type SortedList = string;

/** The value for a key, or undefined if the list lacks the key. */
export function lookUp(list: SortedList, key: string): string | undefined {
  for (let [low, high] = [0, list.length]; low < high;) {
    const start = list.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const tab = list.indexOf('\t', start);
    const end = list.indexOf('\n', tab);
    const found = list.slice(start, tab);
    if (found === key) return list.slice(tab + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return undefined;
}

export function isListed(list: SortedList, key: string): boolean {
  return lookUp(list, key) !== undefined;
}
