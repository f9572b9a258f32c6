import { isAscii } from '../url/characters';
import { CONFUSABLES } from './generated/tables';
import { once } from './once';

/**
 * ASCII characters that look like a letter. An `unmistakable` substitution is hardly ever innocent. The others can be:
 * i for l may be another language's spelling.
 */
export const ASCII_LOOKALIKES: readonly { typed: string; meant: string; unmistakable: boolean }[] = [
  { typed: '0', meant: 'o', unmistakable: true },
  { typed: '1', meant: 'l', unmistakable: true },
  { typed: '1', meant: 'i', unmistakable: true },
  { typed: 'rn', meant: 'm', unmistakable: true },
  { typed: 'vv', meant: 'w', unmistakable: true },
  { typed: 'I', meant: 'l', unmistakable: true },
  { typed: 'i', meant: 'l', unmistakable: false },
  { typed: 'l', meant: 'i', unmistakable: false },
  { typed: 'nn', meant: 'm', unmistakable: false },
  { typed: 'cl', meant: 'd', unmistakable: false },
];

const UNMISTAKABLE = ASCII_LOOKALIKES.filter(({ unmistakable }) => unmistakable);
const ANY_UNMISTAKABLE = new RegExp(UNMISTAKABLE.map(({ typed }) => typed).join('|'));

/** The strings that the text could be mistaken for, each with one kind of unmistakable lookalike replaced. */
export function undisguised(text: string): { reads: string; typed: string; meant: string }[] {
  if (!ANY_UNMISTAKABLE.test(text)) return [];
  return UNMISTAKABLE.filter(({ typed }) => text.includes(typed)).map(({ typed, meant }) => ({
    reads: text.replaceAll(typed, meant),
    typed,
    meant,
  }));
}

/**
 * Lookalikes that the packaged Unicode 13 table lacks: later additions to the standard, small
 * capitals and Cyrillic or Greek letters that pass for them, and letters with strokes or hooks.
 */
const ADDITIONS: Readonly<Record<string, string>> = {
  a: 'ᴀɐæ',
  b: 'вьъбʙßβɓ',
  c: 'ငၚςƈȼ',
  d: 'đðᴅɗɖδ',
  e: 'єεᴇɇǝəэ',
  f: 'ƒꜰғ',
  g: 'ɢǥɠ',
  h: 'нʜħңћђ',
  i: 'ւⲓɨ',
  j: 'ᴊɉȷ',
  k: 'кκᴋĸқҝҟƙ',
  l: 'ӏłʟƚ',
  m: 'мᴍӎɱ',
  n: 'пηɴŋиɲԥ',
  o: 'øϭ០өθœ',
  p: 'þƿϸⳏᴘƥ',
  q: 'ɋ',
  r: 'ʀɍяɾ',
  s: 'ടʂ',
  t: 'тτᴛŧҭƭ',
  u: 'цμʉ',
  w: 'шщωⲽ',
  x: 'χҳӽӿ',
  y: 'ⲩƴɏұ',
  z: 'ƶȥ',
  3: '૩३',
};

const lettersByLookalike = once(
  () =>
    new Map(
      [...Object.entries(CONFUSABLES), ...Object.entries(ADDITIONS)].flatMap(([letter, lookalikes]) =>
        Array.from(lookalikes, (lookalike): [string, string] => [lookalike, letter]),
      ),
    ),
);

/** The ASCII letter or digit that a character passes for, with any accent dropped. */
export function imitatedLetter(character: string): string | null {
  if (isAscii(character)) return character;
  const letters = lettersByLookalike();
  const unaccented = character.normalize('NFD').replace(/\p{M}/gu, '');
  const small = unaccented.toLowerCase();
  const plain = /^[a-z]$/.test(small) ? small : (letters.get(unaccented) ?? letters.get(small));
  return letters.get(character) ?? plain ?? null;
}

/** Whether Unicode's own table of confusables lists the character as looking like an ASCII one. */
export function isConfusable(character: string): boolean {
  return Object.values(CONFUSABLES).some((twins) => twins.includes(character));
}

/** Stands for a character that looks like no ASCII one. */
export const FOREIGN = '?';

/** Drops the marks and invisible characters that take no room of their own. */
export function withoutMarks(text: string): string {
  return text.replace(/[\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Text with whatever passes for a dot, a slash or a colon replaced by the real one. */
export function plainPunctuation(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[。ꓸ܁܂۔]/g, '.')
    .replace(/[\\∕⁄⧸╱]/g, '/')
    .replace(/[꞉∶ː]/g, ':');
}

/** How text reads at a glance: one ASCII character for each code point of `withoutMarks(text)`. */
export function latinReading(text: string): string {
  if (isAscii(text)) return text;
  return Array.from(withoutMarks(text), (character) =>
    /[\p{Pd}−]/u.test(character) ? '-' : (imitatedLetter(character) ?? FOREIGN),
  ).join('');
}

/** `ӏ` and `ı` pass for either l or i, so text that holds them has more than one reading. */
export function latinReadings(text: string): string[] {
  const readAs = (letter: string): string => latinReading(text.replace(/[ӏıɩιǀӀ]/g, letter));
  return [...new Set([latinReading(text), readAs('l'), readAs('i')])];
}
