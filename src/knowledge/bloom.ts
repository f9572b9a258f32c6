/**
 * A Bloom filter kept as text, six bits to a character. It is read in place, so a table of several
 * hundred thousand words costs a waking worker no more than the string does.
 */
export interface BloomFilter {
  readonly bits: string;
  readonly probes: number;
}

const BITS_PER_CHARACTER = 6;
/** The characters run from `(` to `[` and on from `a`. That skips those that a string literal must escape, which is slow to parse. */
const toCode = (cell: number): number => cell + (cell < 52 ? 40 : 45);
const toCell = (code: number): number => code - (code < 92 ? 40 : 45);

/** Calls `test` with each bit of the key until one fails. */
function everyBit(key: string, size: number, probes: number, test: (bit: number) => boolean): boolean {
  let first = 0x811c9dc5 | 0;
  let step = key.length;
  for (let at = 0; at < key.length; at++) {
    const code = key.charCodeAt(at);
    first = Math.imul(first ^ code, 0x01000193);
    step = Math.imul(step ^ code, 0x5bd1e995);
    step ^= step >>> 15;
  }
  for (let probe = 0; probe < probes; probe++) {
    const mixed = Math.imul(first ^ (first >>> 16), 0x85ebca6b);
    if (!test(((mixed ^ (mixed >>> 13)) >>> 2) % size)) return false;
    first = (first + (step | 1)) | 0;
  }
  return true;
}

export function mayContain({ bits, probes }: BloomFilter, key: string): boolean {
  return everyBit(key, bits.length * BITS_PER_CHARACTER, probes, (bit) => {
    const cell = toCell(bits.charCodeAt((bit / BITS_PER_CHARACTER) | 0));
    return (cell & (1 << (bit % BITS_PER_CHARACTER))) !== 0;
  });
}

/** A key that was never added is reported with a chance of about 0.62 to the power of `bitsPerKey`. */
export function buildFilter(keys: ReadonlySet<string>, bitsPerKey: number): BloomFilter {
  const cells = new Uint8Array(Math.ceil((keys.size * bitsPerKey) / BITS_PER_CHARACTER));
  const probes = Math.round(bitsPerKey * Math.LN2);
  for (const key of keys) {
    everyBit(key, cells.length * BITS_PER_CHARACTER, probes, (bit) => {
      const index = (bit / BITS_PER_CHARACTER) | 0;
      cells[index] = (cells[index] ?? 0) | (1 << (bit % BITS_PER_CHARACTER));
      return true;
    });
  }
  return { bits: new TextDecoder().decode(cells.map(toCode)), probes };
}
