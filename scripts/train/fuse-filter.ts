import {
  fingerprintOf,
  firstCell,
  hashOf,
  highHashOf,
  laterCell,
  mix,
  type FuseFilter,
} from '../../src/knowledge/fuse-filter';

type Cells = typeof Uint8Array | typeof Uint16Array;

/** The sizes that Graf and Lemire give for three cells a key. */
function emptyFilter(keys: number, Cells: Cells, seed: number): FuseFilter {
  const size = Math.max(keys, 2);
  const segmentLength = Math.min(2 ** 16, 2 ** Math.floor(Math.log(size) / Math.log(3.33) + 2.25));
  const room = size * Math.max(1.125, 0.875 + (0.25 * Math.log(1e6)) / Math.log(size));
  return {
    cells: new Cells(Math.max(3, Math.ceil(room / segmentLength)) * segmentLength),
    cellBits: 8 * Cells.BYTES_PER_ELEMENT,
    segmentLength,
    seed,
  };
}

interface Entry {
  readonly low: number;
  readonly high: number;
  readonly value: number;
}

/** Takes away, one by one, a key that has a cell to itself, then fills those cells in reverse. False if it gets stuck. */
function fill(filter: FuseFilter, entries: readonly Entry[]): boolean {
  const { cells } = filter;
  const cellsOf = ({ low, high }: Entry): number[] => {
    const first = firstCell(filter, low);
    return [first, laterCell(filter, first, mix(high), 1), laterCell(filter, first, mix(high), 2)];
  };
  const users = new Int32Array(cells.length);
  // With one user left, the XOR of a cell's users is that user.
  const mixedUsers = new Int32Array(cells.length);
  const use = (index: number, change: 1 | -1): number[] =>
    cellsOf(entries[index]!).filter((cell) => {
      mixedUsers[cell]! ^= index;
      return (users[cell]! += change) === 1;
    });
  entries.forEach((_, index) => use(index, 1));

  const lone = [...users.keys()].filter((cell) => users[cell] === 1);
  const order: [cell: number, entry: Entry][] = [];
  for (const cell of lone) {
    if (users[cell] !== 1) continue;
    order.push([cell, entries[mixedUsers[cell]!]!]);
    lone.push(...use(mixedUsers[cell]!, -1));
  }
  for (const [cell, entry] of order.reverse()) {
    const wanted = fingerprintOf(filter, entry.low, entry.high) ^ entry.value;
    cells[cell] = cellsOf(entry).reduce((value, other) => value ^ cells[other]!, wanted);
  }
  return order.length === entries.length;
}

const MOST_TRIES = 100;

/** Takes a set of keys, or a map from keys to small values. */
export function buildFilter(
  keys: ReadonlySet<string> | ReadonlyMap<string, number>,
  Cells: Cells,
): FuseFilter {
  const entries = Array.from(keys.keys(), (key) => ({
    low: hashOf(key),
    high: highHashOf(key),
    value: 'get' in keys ? (keys.get(key) ?? 0) : 0,
  }));
  for (let seed = 0; seed < MOST_TRIES; seed++) {
    const filter = emptyFilter(entries.length, Cells, seed);
    if (fill(filter, entries)) return filter;
  }
  throw new Error(`No filter fits these ${entries.length} keys. Two of them may have the same hash.`);
}
