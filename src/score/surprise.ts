/** The letters, and one symbol for a digit or the edge of the name. */
export const SYMBOLS = 27;
/** The table keeps bits in steps of this size. */
export const SURPRISE_STEP = 1 / 16;

/** Moves a window of three symbols on by one character. Its value is a place in the table. */
export function nextTriple(triple: number, code: number): number {
  return (triple % (SYMBOLS * SYMBOLS)) * SYMBOLS + (code >= 0x61 && code <= 0x7a ? code - 0x60 : 0);
}

/** How hard the letters are to pronounce: the mean surprisal, in bits, of each letter given the two before it. */
export function surpriseOf(letters: string, table: Uint8Array): number {
  let sum = 0;
  for (let at = 0, triple = 0; at < letters.length; at++) {
    triple = nextTriple(triple, letters.charCodeAt(at));
    sum += table[triple] ?? 0;
  }
  return (sum * SURPRISE_STEP) / (letters.length || 1);
}
