import { valueOf } from './fuse-filter';
import type { Tables } from './tables';

/** The kinds of word, indexed by the value that the word filter stores. Any other value means "not a word". */
export const WORD_KINDS = ['lure', 'common', 'other'] as const;
export type WordKind = (typeof WORD_KINDS)[number];

/**
 * The filter's value for `STEM_LENGTH` letters that start a word but aren't one. If that many letters are neither a
 * word nor a stem, the search for longer words can stop.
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

/**
 * If either half of a compound is shorter than this, both must be common words. Across nine languages, too many short
 * strings are a word or a name.
 */
const SHORTEST_RARE_HALF = 4;

/** Two words run together, as in `cornbase` and `microloft`. */
export function isCompound(text: string, tables: Words, shortestRare = SHORTEST_RARE_HALF): boolean {
  for (let cut = SHORTEST_WORD; cut <= text.length - SHORTEST_WORD; cut++) {
    const counts = Math.min(cut, text.length - cut) >= shortestRare ? isWord : isCommonWord;
    if (counts(text.slice(0, cut), tables) && counts(text.slice(cut), tables)) return true;
  }
  return false;
}

/** From this length, even a rare word is unlikely to match by chance. */
const SHORTEST_SURE = 6;

function isSureWord(text: string, tables: Words): boolean {
  return text.length >= SHORTEST_SURE ? isWord(text, tables) : isCommonWord(text, tables);
}

/** The length of a name, less a word that it and its misspelling both end in: 1 for `icloud` and `jcloud`. */
export function coreLength(name: string, spelling: string, tables: Words): number {
  for (let core = 1; core <= name.length - SHORTEST_WORD; core++)
    if (spelling.endsWith(name.slice(core)) && isSureWord(name.slice(core), tables)) return core;
  return name.length;
}

/** The length of the words that a name and its misspelling both start with: 9 for `statebankofindia` and `statebankofli`. */
export function sharedOpening(name: string, spelling: string, tables: Words): number {
  for (let end = name.length - 1; end >= SHORTEST_WORD; end--) {
    const opening = name.slice(0, end);
    if (spelling.startsWith(opening) && (isSureWord(opening, tables) || isCompound(opening, tables)))
      return end;
  }
  return 0;
}
