import type { ChosenName } from './chosen-name';
import { countEdits, ligatureAt, lookalikeClassOf } from './spelling';
import {
  endsOf,
  KEY_LENGTH,
  keyAt,
  letterBitsOf,
  SHORTEST_GLUED,
  SHORTEST_MISSPELT,
  TAIL,
  tokenAt,
  type Token,
  type TokenIndex,
} from './tokens';

/** A place where a name holds a brand's token, or something close to one. */
export interface TokenMatch {
  readonly token: Token;
  /** Offsets into `ChosenName.letters`. */
  readonly start: number;
  readonly end: number;
  readonly edits: number;
}

/** Allowed from twelve letters up. See `editsAllowed`. */
const MOST_EDITS = 4;
/** A misspelling that lacks more of a name's letters than this no longer looks like it. */
const MOST_LETTERS_LOST = 2;

/** One for every three letters: the longer a name, the less likely it is that an unrelated one comes near it. */
function editsAllowed({ text }: Token): number {
  return Math.min(MOST_EDITS, Math.floor(text.length / 3));
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A bit set of the letters in a range, including those that its characters look like. */
function lettersSeen({ classBits }: Search, start: number, end: number): number {
  let seen = 0;
  for (let at = Math.max(0, start); at < end && at < classBits.length; at++) seen |= classBits[at] ?? 0;
  return seen;
}

/**
 * The most letter pairs, such as `rn` for m, to allow for. No brand needs more, and the limit keeps a run of `n`s from
 * slowing the search.
 */
const MOST_LIGATURES = 3;

interface Search {
  readonly letters: string;
  /** For each character, the bits of the letters that it passes for, alone or with the next. */
  readonly classBits: readonly number[];
  /** The union of `classBits`. */
  readonly seen: number;
  /** How many extra characters letter pairs, such as `rn` for m, can add to a brand's name. */
  readonly ligatures: number;
  readonly found: TokenMatch[];
}

/** A token, with at most one slip, that starts at `edge` or ends there. */
function matchAt(search: Search, token: Token, bits: number, edge: number, isStart: boolean): void {
  const { letters, ligatures, found } = search;
  const most = token.text.length >= SHORTEST_GLUED ? 1 : 0;
  const longest = token.text.length + most + ligatures;
  const near = isStart
    ? lettersSeen(search, edge, edge + longest)
    : lettersSeen(search, edge - longest, edge);
  if (countBits(bits & ~near) > most) return;
  for (let length = token.text.length - most; length <= longest; length++) {
    const start = isStart ? edge : edge - length;
    if (start < 0 || start + length > letters.length) return;
    const edits = countEdits(letters.slice(start, start + length), token.text, most);
    if (edits <= most) found.push({ token, start, end: start + length, edits });
  }
}

function matchChain(search: Search, index: TokenIndex, key: number, edge: number, isStart: boolean): void {
  const { first, next, letterBits } = index.chains;
  for (let entry = first[key] ?? 0; entry > 0; entry = next[entry] ?? 0) {
    const bits = letterBits[entry] ?? 0;
    const token = countBits(bits & ~search.seen) <= 1 && tokenAt(index, entry);
    if (token) matchAt(search, token, bits, edge, isStart);
  }
}

/** Tokens anywhere in the letters, found by their first three or by their last three. */
function matchAnywhere(search: Search, index: TokenIndex): void {
  for (let at = 0; at + KEY_LENGTH <= search.letters.length; at++) {
    const key = keyAt(search.letters, at, KEY_LENGTH);
    matchChain(search, index, key, at, true);
    matchChain(search, index, TAIL + key, at + KEY_LENGTH, false);
  }
}

/** Tokens that the whole of a stretch of letters misspells. */
function matchMisspelt(search: Search, start: number, end: number, index: TokenIndex): void {
  const { first, next, letterBits } = index.chains;
  const { letters, ligatures, found } = search;
  if (end - start < SHORTEST_MISSPELT - 1) return;
  const written = letters.slice(start, end);
  const [held, seen] = [letterBitsOf(written), lettersSeen(search, start, end)];
  for (const key of endsOf(written)) {
    for (let entry = first[key] ?? 0; entry > 0; entry = next[entry] ?? 0) {
      const bits = letterBits[entry] ?? 0;
      const lost = countBits(bits & ~seen);
      const token = lost <= MOST_LETTERS_LOST && tokenAt(index, entry);
      if (!token) continue;
      const most = editsAllowed(token);
      const extra = written.length - token.text.length;
      // Each edit takes away at most one letter, and brings at most one.
      const brought = countBits(held & ~bits) - 2 * ligatures;
      if (
        lost > most ||
        brought > Math.min(most, MOST_LETTERS_LOST) ||
        extra < -most ||
        extra > most + ligatures
      )
        continue;
      const edits = countEdits(written, token.text, most);
      if (edits <= most) found.push({ token, start, end, edits });
    }
  }
}

/** A name may be written as up to this many runs, as in `bank-of-america`. */
const MOST_RUNS = 3;

/** Everything that could be a brand. Most of it is chance, which `splitName` sorts out. */
export function findMatches({ letters, runs }: ChosenName, indexes: readonly TokenIndex[]): TokenMatch[] {
  const classBits: number[] = [];
  let [seen, ligatures] = [0, 0];
  for (let at = 0; at < letters.length; at++) {
    const ligature = ligatureAt(letters, at);
    const bits =
      (1 << lookalikeClassOf(letters.charCodeAt(at))) | (ligature && 1 << lookalikeClassOf(ligature));
    classBits.push(bits);
    seen |= bits;
    if (ligature && ligatures < MOST_LIGATURES) ligatures++;
  }
  const search: Search = { letters, classBits, seen, ligatures, found: [] };
  for (const index of indexes) {
    matchAnywhere(search, index);
    runs.forEach(({ start, label }, first) => {
      for (let last = first; last < first + MOST_RUNS && runs[last]?.label === label; last++)
        matchMisspelt(search, start, runs[last]?.end ?? 0, index);
    });
  }
  return search.found;
}
