import { mayContain } from './bloom';
import { COMMON_WORDS, WORDS } from './generated/tables';
import { list } from './list';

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

/** Whether a near spelling of a name begins or ends with an everyday word that the name doesn't hold: `giftlab`. */
export function makesAnotherWord(spelling: string, name: string, shortest: number): boolean {
  for (let length = shortest; length < spelling.length; length++) {
    if (
      [spelling.slice(0, length), spelling.slice(-length)].some(
        (word) => !name.includes(word) && isCommonWord(word),
      )
    )
      return true;
  }
  return false;
}

/** Words for a line of business, which many unrelated names begin or end with. */
const TRADE_WORDS = list(`
  bank banco banking finance financial securities capital credit card pay wallet coin chain market mercado
  express logistics post mail cloud online internet digital direct connect portal group energy electric sports
  exchange network protocol airlines airways insurance mobile telecom games global
`);

/** What is left of a name without the trade words that a near spelling of it also begins or ends with. */
export function withoutTradeWords(name: string, spelling: string): string {
  let core = name;
  for (const word of TRADE_WORDS) {
    if (core.endsWith(word) && spelling.endsWith(word)) core = core.slice(0, -word.length);
    else if (core.startsWith(word) && spelling.startsWith(word)) core = core.slice(word.length);
  }
  return core;
}

/** Made by a machine or by mashing keys: no vowel for four letters, or letters and digits in turn. */
export function looksRandom(label: string): boolean {
  return (
    /[^aeiou\d-]{4}|[a-z]\d+[a-z]|\d[a-z]+\d|^[^aeiou]+$/.test(label) && !isWord(label) && !isCompound(label)
  );
}
