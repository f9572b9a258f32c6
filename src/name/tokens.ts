import { itemsOf, type Brand } from '../knowledge/brands';
import type { Directory } from '../knowledge/directory';
import type { BrandTables, Chains } from '../knowledge/tables';
import { LIGATURES, lookalikeClassOf } from './spelling';

/** One of a brand's names, as hosts spell it. */
export interface Token {
  /** Without hyphens. */
  readonly text: string;
  /** With the hyphens that part its words. */
  readonly spelling: string;
  readonly brand: Brand;
  /** Also an ordinary word, a place or a short acronym. */
  readonly ambiguous: boolean;
}

export type TokenIndex = Pick<BrandTables, 'brands' | 'chains'>;

export const KEY_LENGTH = 3;
/** A shorter name is one slip away from too many others. */
export const SHORTEST_MISSPELT = 5;
/** From this length, a misspelt name is recognisable with other letters stuck to it. */
export const SHORTEST_GLUED = 6;

export function letterBitsOf(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) letters |= 1 << lookalikeClassOf(text.charCodeAt(at));
  return letters;
}

/** The lookalike classes of a few letters, packed into a number at five bits each. */
export function keyAt(text: string, start: number, length: number): number {
  let key = 0;
  for (let at = start; at < start + length; at++) key = (key << 5) | lookalikeClassOf(text.charCodeAt(at));
  return key;
}

const PAIRS = 32 * 32;
const TRIPLES = 32 * PAIRS;
/** A token has a key for its first three letters, and this much further on one for its last three. */
export const TAIL = TRIPLES;

/**
 * The keys for a text's first two letters and its last two. One typo can't change both pairs, and a name with both ends
 * changed is a different name.
 */
export function endsOf(text: string): [first: number, last: number] {
  return [2 * TRIPLES + keyAt(text, 0, 2), 2 * TRIPLES + PAIRS + keyAt(text, text.length - 2, 2)];
}

const PAIRS_BY_LETTER = new Map(
  LIGATURES.map(({ meant }) => [
    meant,
    LIGATURES.flatMap((pair) => (pair.meant === meant ? pair.typed : [])),
  ]),
);

function keysOf(text: string): number[] {
  if (text.length < KEY_LENGTH) return [];
  const heads = [text];
  for (let at = 0; at < KEY_LENGTH; at++)
    for (const pair of PAIRS_BY_LETTER.get(text.charAt(at)) ?? [])
      heads.push(text.slice(0, at) + pair + text.charAt(at + 1));
  const keys = heads.map((head) => keyAt(head, 0, KEY_LENGTH));
  if (text.length >= SHORTEST_GLUED) keys.push(TAIL + keyAt(text, text.length - KEY_LENGTH, KEY_LENGTH));
  return text.length >= SHORTEST_MISSPELT ? keys.concat(endsOf(text)) : keys;
}

const TOKENS = new WeakMap<Brand, Token[]>();

export function tokensOf(brand: Brand): Token[] {
  let tokens = TOKENS.get(brand);
  if (!tokens) {
    const read = (names: string | undefined, ambiguous: boolean): Token[] =>
      itemsOf(names).map((spelling) => ({ text: spelling.replaceAll('-', ''), spelling, brand, ambiguous }));
    TOKENS.set(brand, (tokens = read(brand.tokens, false).concat(read(brand.ambiguousTokens, true))));
  }
  return tokens;
}

export function tokenAt({ brands, chains }: TokenIndex, entry: number): Token | undefined {
  const brand = brands[chains.row[entry] ?? 0];
  return brand && tokensOf(brand)[chains.nth[entry] ?? 0];
}

export function chainsOf(brands: readonly Brand[]): Chains {
  const first = new Uint32Array(2 * (TRIPLES + PAIRS));
  const [next, letterBits, row, nth] = [[0], [0], [0], [0]];
  // In a newly started worker this runs in the interpreter, where `forEach` is much faster than `for…of`.
  brands.forEach((brand, place) =>
    tokensOf(brand).forEach(({ text }, at) => {
      const bits = letterBitsOf(text);
      keysOf(text).forEach((key) => {
        first[key] = next.push(first[key] ?? 0) - 1;
        letterBits.push(bits);
        row.push(place);
        nth.push(at);
      });
    }),
  );
  const pack = (numbers: number[]): Uint32Array => new Uint32Array(numbers);
  return { first, next: pack(next), letterBits: pack(letterBits), row: pack(row), nth: pack(nth) };
}

/** Training has indexed the built-in brands. A person's own sites come first, and so win a tie. */
export function indexesOf({ builtIn, personal }: Directory): TokenIndex[] {
  const own = personal.length > 0 ? { brands: personal, chains: chainsOf(personal) } : null;
  return [own, builtIn].filter((index) => index !== null);
}
