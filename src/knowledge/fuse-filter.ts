/**
 * A binary fuse filter (Graf and Lemire, 2022): a set of keys in about 1.13 cells a key, read in place.
 *
 * A key's hash picks three cells, in three segments that follow each other. The cells were filled so that
 * the three, XORed together, give the key's fingerprint. If `example.com` has the fingerprint 0x5a and its
 * cells hold 0x0f, 0x33 and 0x66, it is in the set, since 0x0f ^ 0x33 ^ 0x66 = 0x5a. A key that was added is
 * always found. Any other passes by chance: 1 in 256 with cells of 8 bits, 1 in 65,536 with 16.
 *
 * A filter can also keep a small value for each key, XORed into the fingerprint.
 */
export interface FuseFilter {
  readonly cells: Uint8Array | Uint16Array;
  readonly cellBits: number;
  /** A power of two. */
  readonly segmentLength: number;
  readonly seed: number;
}

/** A key is hashed to two 32-bit numbers, a character at a time, so that a caller can extend a key without starting again. */
export const HASH_START = 0x811c9dc5 | 0;
export const nextLow = (low: number, code: number): number => Math.imul(low ^ code, 0x01000193);
export const nextHigh = (high: number, code: number): number =>
  Math.imul((high ^ (high >>> 15)) + code, 0x5bd1e995);

/** Spreads every bit of a hash over all of it. */
export function mix(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function hashOf(key: string): number {
  let low = HASH_START;
  for (let at = 0; at < key.length; at++) low = nextLow(low, key.charCodeAt(at));
  return low;
}

export function highHashOf(key: string): number {
  let high = HASH_START;
  for (let at = 0; at < key.length; at++) high = nextHigh(high, key.charCodeAt(at));
  return high;
}

/** A key's cell in the first of its segments. */
export function firstCell({ cells, segmentLength, seed }: FuseFilter, low: number): number {
  return (mix(low ^ seed) >>> 1) % (cells.length - 2 * segmentLength);
}

/** Its cell in a later segment, 1 or 2. */
export function laterCell(
  { segmentLength }: FuseFilter,
  first: number,
  mixedHigh: number,
  nth: number,
): number {
  return (first + nth * segmentLength) ^ ((mixedHigh >>> (16 * (nth - 1))) & (segmentLength - 1));
}

export function fingerprintOf({ cellBits }: FuseFilter, low: number, high: number): number {
  return Math.imul(low ^ high, 0x9e3779b1) >>> (32 - cellBits);
}

/** The value kept for a key, which is 0 in a plain set. A key that was never added gives a random number. */
export function valueAt(filter: FuseFilter, low: number, high: number): number {
  const { cells } = filter;
  const first = firstCell(filter, low);
  const mixed = mix(high);
  return (
    fingerprintOf(filter, low, high) ^
    (cells[first] ?? 0) ^
    (cells[laterCell(filter, first, mixed, 1)] ?? 0) ^
    (cells[laterCell(filter, first, mixed, 2)] ?? 0)
  );
}

export function valueOf(filter: FuseFilter, key: string): number {
  let [low, high] = [HASH_START, HASH_START];
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at);
    low = nextLow(low, code);
    high = nextHigh(high, code);
  }
  return valueAt(filter, low, high);
}

export function mayContain(filter: FuseFilter, key: string): boolean {
  return valueOf(filter, key) === 0;
}
