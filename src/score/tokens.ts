import type { Brand } from '../knowledge/brands';

/** A name that stands for a brand, without its hyphens. */
export interface Token {
  readonly text: string;
  readonly brand: Brand;
  /** Also an ordinary word, a place or a short acronym. */
  readonly plain: boolean;
  /** One bit for each letter that it holds, to rule it out without comparing. */
  readonly letters: number;
}

/** An array by packed letters, which is several times quicker to look in than a map. */
type Shelves = readonly (readonly Token[] | undefined)[];

export interface TokenIndex {
  /** By the first three letters, to find a token anywhere in a name. */
  readonly byHead: Shelves;
  /** By the first two and by the last two. One slip can't spoil both, and a name with both ends changed is another name. */
  readonly byEnds: Shelves;
}

export const HEAD_LENGTH = 3;
/** A shorter name is one slip away from too many others. */
export const SHORTEST_MISSPELT = 5;

const OTHER_SHAPE = 31;

/** A number under 32 for each ASCII character. Those that look alike share one: i, l and 1; o and 0. */
const SHAPES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code).replace(/[i1]/, 'l').replace('0', 'o');
  return /[a-z]/.test(character)
    ? character.charCodeAt(0) - 0x60
    : /\d/.test(character)
      ? 27 + (code & 3)
      : OTHER_SHAPE;
});

function shapeOf(code: number): number {
  return SHAPES[code] ?? OTHER_SHAPE;
}

export function sameShape(one: number, other: number): boolean {
  return one === other || (shapeOf(one) === shapeOf(other) && shapeOf(one) < 27);
}

export function lettersOf(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) letters |= 1 << shapeOf(text.charCodeAt(at));
  return letters;
}

const PAIRS = 32 * 32;

function pairAt(text: string, at: number): number {
  return (shapeOf(text.charCodeAt(at)) << 5) | shapeOf(text.charCodeAt(at + 1));
}

/** Moves a window of three letters on by one. */
export function nextHead(head: number, code: number): number {
  return ((head % PAIRS) << 5) | shapeOf(code);
}

export function endsOf(text: string): [first: number, last: number] {
  return [pairAt(text, 0), PAIRS + pairAt(text, text.length - 2)];
}

export function indexTokens(brands: readonly Brand[]): TokenIndex {
  const byHead = new Array<Token[] | undefined>(32 * PAIRS);
  const byEnds = new Array<Token[] | undefined>(2 * PAIRS);
  const add = (brand: Brand, names: string | undefined, plain: boolean): void => {
    for (const text of names?.replaceAll('-', '').split(' ') ?? []) {
      const token = { text, brand, plain, letters: lettersOf(text) };
      if (text.length >= HEAD_LENGTH)
        (byHead[nextHead(pairAt(text, 0), text.charCodeAt(2))] ??= []).push(token);
      if (text.length >= SHORTEST_MISSPELT) for (const key of endsOf(text)) (byEnds[key] ??= []).push(token);
    }
  };
  for (const brand of brands) {
    add(brand, brand.tokens, false);
    add(brand, brand.plainTokens, true);
  }
  return { byHead, byEnds };
}
