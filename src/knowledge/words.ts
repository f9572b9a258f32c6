import { mayContain } from './bloom';
import { COMMON_WORDS, WORDS } from './generated/tables';

/** An ordinary word or personal name, in one of nine languages. */
export function isWord(text: string): boolean {
  return text.length >= 3 && mayContain(WORDS, text);
}

export function isCommonWord(text: string): boolean {
  return text.length >= 3 && mayContain(COMMON_WORDS, text);
}

/** Two everyday English words run together, as in `cornbase`. */
export function isCompound(text: string): boolean {
  for (let cut = 3; cut <= text.length - 3; cut++) {
    if (isCommonWord(text.slice(0, cut)) && isCommonWord(text.slice(cut))) return true;
  }
  return false;
}
