import { itemsOf, type Brand } from '../knowledge/brands';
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
  /** One bit for each letter that it holds, to rule it out without comparing. */
  readonly letterBits: number;
}

/**
 * Tokens by a few of their letters, as chains of entries in typed arrays, which are quick to fill and stay in the
 * processor's cache. `first[key]` is a chain's first entry, `next[entry]` the one after, and 0 ends it.
 */
export interface Chains {
  readonly first: Uint16Array;
  readonly next: number[];
  /** `Token.letterBits` of each entry, so that most are ruled out without fetching the token. */
  readonly letterBits: number[];
  readonly tokens: (Token | null)[];
}

export interface TokenIndex {
  /** By the first three letters, and by the last three, to find a token anywhere in a name. */
  readonly byHead: Chains;
  readonly byTail: Chains;
  /**
   * By the first two letters and by the last two. One typo can't change both pairs, and a name with both ends changed
   * is a different name.
   */
  readonly byEnds: Chains;
}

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

export function endsOf(text: string): [first: number, last: number] {
  return [keyAt(text, 0, 2), PAIRS + keyAt(text, text.length - 2, 2)];
}

const PAIRS_BY_LETTER = new Map(
  LIGATURES.map(({ meant }) => [
    meant,
    LIGATURES.flatMap((pair) => (pair.meant === meant ? pair.typed : [])),
  ]),
);

function emptyChains(keys: number): Chains {
  return { first: new Uint16Array(keys), next: [0], letterBits: [0], tokens: [null] };
}

function addToChain({ first, next, letterBits, tokens }: Chains, key: number, token: Token): void {
  next.push(first[key] ?? 0);
  letterBits.push(token.letterBits);
  first[key] = tokens.push(token) - 1;
}

function add({ byHead, byTail, byEnds }: TokenIndex, token: Token): void {
  const { text } = token;
  if (text.length < KEY_LENGTH) return;
  addToChain(byHead, keyAt(text, 0, KEY_LENGTH), token);
  for (let at = 0; at < KEY_LENGTH; at++) {
    PAIRS_BY_LETTER.get(text.charAt(at))?.forEach((pair) =>
      addToChain(byHead, keyAt(text.slice(0, at) + pair + text.charAt(at + 1), 0, KEY_LENGTH), token),
    );
  }
  if (text.length >= SHORTEST_GLUED)
    addToChain(byTail, keyAt(text, text.length - KEY_LENGTH, KEY_LENGTH), token);
  if (text.length >= SHORTEST_MISSPELT) endsOf(text).forEach((key) => addToChain(byEnds, key, token));
}

const INDEXES = new WeakMap<readonly Brand[], TokenIndex>();

/** Indexes the brands' tokens, once for each list of brands. */
export function indexTokens(brands: readonly Brand[]): TokenIndex {
  const known = INDEXES.get(brands);
  if (known) return known;
  const index = {
    byHead: emptyChains(32 * PAIRS),
    byTail: emptyChains(32 * PAIRS),
    byEnds: emptyChains(2 * PAIRS),
  };
  const addAll = (brand: Brand, names: string | undefined, ambiguous: boolean): void =>
    itemsOf(names).forEach((spelling) => {
      const text = spelling.replaceAll('-', '');
      add(index, { text, spelling, brand, ambiguous, letterBits: letterBitsOf(text) });
    });
  // In a newly started worker this runs in the interpreter, where `forEach` is much faster than `for…of`.
  brands.forEach((brand) => {
    addAll(brand, brand.tokens, false);
    addAll(brand, brand.ambiguousTokens, true);
  });
  INDEXES.set(brands, index);
  return index;
}
