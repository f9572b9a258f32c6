import { valueOf } from './fuse-filter';
import type { Tables } from './tables';

/** The values of the words' filter. Any other means no word. */
export const WORD_KINDS = ['lure', 'common', 'other'] as const;
export type WordKind = (typeof WORD_KINDS)[number];

/**
 * The value of `STEM_LENGTH` letters that are no word but start one. Without it, a search for longer words can
 * stop.
 */
export const STEM = WORD_KINDS.length;
export const STEM_LENGTH = 4;

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 16;

type Words = Pick<Tables, 'words'>;

function kindOf(text: string, { words }: Words): WordKind | undefined {
  return WORD_KINDS[valueOf(words, text)];
}

/** An ordinary word or personal name, in one of nine languages. */
export function isWord(text: string, tables: Words): boolean {
  return kindOf(text, tables) !== undefined;
}

/** An everyday English word, or a lure. */
export function isCommonWord(text: string, tables: Words): boolean {
  const kind = kindOf(text, tables);
  return kind === 'common' || kind === 'lure';
}

/** Two everyday words run together, as in `cornbase`. */
export function isCompound(text: string, tables: Words): boolean {
  for (let cut = SHORTEST_WORD; cut <= text.length - SHORTEST_WORD; cut++)
    if (isCommonWord(text.slice(0, cut), tables) && isCommonWord(text.slice(cut), tables)) return true;
  return false;
}

/** The length of a name, less an everyday word that it and its misspelling both end in: 1 for `icloud` and `jcloud`. */
export function coreLength(name: string, spelling: string, tables: Words): number {
  for (let core = 1; core <= name.length - SHORTEST_WORD; core++)
    if (spelling.endsWith(name.slice(core)) && isCommonWord(name.slice(core), tables)) return core;
  return name.length;
}
