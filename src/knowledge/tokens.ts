import type { Brand } from './brands';

/** A name that stands for a brand, without its hyphens. */
export interface Token {
  readonly text: string;
  readonly brand: Brand;
  /** Also an ordinary word, a place or a short acronym. */
  readonly plain: boolean;
  /** One bit for each letter that it holds, to rule it out without comparing. */
  readonly letters: number;
}

export interface TokenIndex {
  readonly byLength: readonly (readonly Token[] | undefined)[];
  /** By the first three letters. */
  readonly byHead: ReadonlyMap<number, readonly Token[]>;
}

export const HEAD_LENGTH = 3;

/** A number under 32 for a character. Those that look alike share one: i, l and 1; o and 0. */
export function shapeOf(code: number): number {
  if (code === 0x69 || code === 0x31) return 12;
  if (code === 0x30) return 15;
  return code >= 0x61 && code <= 0x7a ? code - 0x60 : code >= 0x32 && code <= 0x39 ? 27 + (code & 3) : 31;
}

export function sameShape(one: number, other: number): boolean {
  return one === other || (shapeOf(one) === shapeOf(other) && shapeOf(one) < 27);
}

export function lettersOf(text: string): number {
  let letters = 0;
  for (let at = 0; at < text.length; at++) letters |= 1 << shapeOf(text.charCodeAt(at));
  return letters;
}

export function headAt(text: string, at: number): number {
  return (
    (shapeOf(text.charCodeAt(at)) << 10) |
    (shapeOf(text.charCodeAt(at + 1)) << 5) |
    shapeOf(text.charCodeAt(at + 2))
  );
}

export function indexTokens(brands: readonly Brand[]): TokenIndex {
  const byLength: Token[][] = [];
  const byHead = new Map<number, Token[]>();
  const add = (brand: Brand, names: string | undefined, plain: boolean): void => {
    for (const text of names?.replaceAll('-', '').split(' ') ?? []) {
      if (text.length < HEAD_LENGTH) continue;
      const token = { text, brand, plain, letters: lettersOf(text) };
      (byLength[text.length] ??= []).push(token);
      const head = headAt(text, 0);
      const sameHead = byHead.get(head);
      if (sameHead) sameHead.push(token);
      else byHead.set(head, [token]);
    }
  };
  for (const brand of brands) {
    add(brand, brand.tokens, false);
    add(brand, brand.plainTokens, true);
  }
  return { byLength, byHead };
}
