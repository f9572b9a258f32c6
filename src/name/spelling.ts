import { ASCII_LOOKALIKES } from '../knowledge/lookalikes';

/** The class of anything but a letter or a digit. Sets of classes are kept as bits, and 30 bits fit a small integer. */
const OTHER_CLASS = 29;
const LAST_LETTER = 26;

/**
 * The lookalike class of each ASCII character. A letter has its place in the alphabet, and its lookalikes share
 * that.
 */
const CLASSES = new Uint8Array(128).fill(OTHER_CLASS);
for (let code = 0x61; code <= 0x7a; code++) CLASSES[code] = code - 0x60;
for (let code = 0x30; code <= 0x39; code++) CLASSES[code] = LAST_LETTER + 1 + (code & 1);
for (const { typed, meant } of ASCII_LOOKALIKES.toReversed())
  if (typed.length === 1) CLASSES[typed.charCodeAt(0)] = lookalikeClassOf(meant.charCodeAt(0));

export function lookalikeClassOf(code: number): number {
  return CLASSES[code] ?? OTHER_CLASS;
}

/** One spelling for all that differ only in single lookalikes, as `paypal`, `paypai` and `paypa1` do. */
export function commonSpelling(text: string): string {
  return text.replace(/[a-z\d]/g, (character) => {
    const shape = lookalikeClassOf(character.charCodeAt(0));
    return shape <= LAST_LETTER ? String.fromCharCode(0x60 + shape) : character;
  });
}

/**
 * How a name looks from a little further away, where `c` passes for `e`, the arches of `m`, `n` and `r` run together,
 * and a stroke joins the tall letter beside it. So `arnazom` has the outline of `amazon`.
 */
export function outlineOf(text: string): string {
  return text
    .replace(/[i1]/g, 'l')
    .replaceAll('0', 'o')
    .replace(/l+c/g, 'k')
    .replace(/cl|b/g, 'd')
    .replace(/l*([dhk])l*/g, '$1')
    .replace(/[mnr]+/g, 'n')
    .replace(/vv/g, 'w')
    .replaceAll('c', 'e')
    .replaceAll('q', 'g');
}

/** Two letters that pass for one. */
export const LIGATURES = ASCII_LOOKALIKES.filter(({ typed }) => typed.length === 2);

const LETTERS_BY_PAIR = new Uint8Array(128 * 128);
for (const { typed, meant } of LIGATURES)
  LETTERS_BY_PAIR[128 * typed.charCodeAt(0) + typed.charCodeAt(1)] = meant.charCodeAt(0);

/** The code of the letter that the two characters from here pass for, or 0. */
export function ligatureAt(text: string, at: number): number {
  return at + 1 < text.length
    ? (LETTERS_BY_PAIR[128 * text.charCodeAt(at) + text.charCodeAt(at + 1)] ?? 0)
    : 0;
}

function same(one: string, at: number, other: string, otherAt: number): boolean {
  if (at >= one.length || otherAt >= other.length) return false;
  const code = one.charCodeAt(at);
  const otherCode = other.charCodeAt(otherAt);
  return (
    code === otherCode ||
    (lookalikeClassOf(code) === lookalikeClassOf(otherCode) && lookalikeClassOf(code) <= LAST_LETTER)
  );
}

function editsFrom(written: string, from: number, name: string, nameFrom: number, most: number): number {
  let at = from;
  let nameAt = nameFrom;
  while (same(written, at, name, nameAt)) {
    at++;
    nameAt++;
  }
  const left = written.length - at;
  const nameLeft = name.length - nameAt;
  if (left === 0 || nameLeft === 0) return left + nameLeft;
  let fewest = most + 1;
  if (ligatureAt(written, at) === name.charCodeAt(nameAt))
    fewest = editsFrom(written, at + 2, name, nameAt + 1, most);
  if (most === 0 || fewest <= 1 || nameLeft - left > most) return fewest;
  const swapped = same(written, at, name, nameAt + 1) && same(written, at + 1, name, nameAt);
  return Math.min(
    fewest,
    1 + editsFrom(written, at + 1, name, nameAt + 1, most - 1),
    1 + editsFrom(written, at + 1, name, nameAt, most - 1),
    1 + editsFrom(written, at, name, nameAt + 1, most - 1),
    swapped ? 1 + editsFrom(written, at + 2, name, nameAt + 2, most - 1) : fewest,
  );
}

/**
 * How many insertions, omissions, substitutions and swaps turn a name into what is written, where
 * characters that look alike count as equal. Any result over `most` only means "too many".
 */
export function countEdits(written: string, name: string, most: number): number {
  return editsFrom(written, 0, name, 0, most);
}

/** One typing error. */
export interface Slip {
  readonly kind: 'swap' | 'omission' | 'repetition' | 'insertion' | 'substitution';
  readonly typed: string;
  readonly meant: string;
}

/** The one edit that turns a name into what is written, if one is enough without the help of lookalikes. */
export function slipBetween(written: string, name: string): Slip | null {
  let at = 0;
  while (at < name.length && written[at] === name[at]) at++;
  const typed = written.charAt(at);
  const meant = name.charAt(at);
  const goesOn = (typedCount: number, meantCount: number): boolean =>
    written.slice(at + typedCount) === name.slice(at + meantCount);
  if (written === name) return null;
  if (written.length < name.length) return goesOn(0, 1) ? { kind: 'omission', typed, meant } : null;
  if (written.length > name.length)
    return goesOn(1, 0) ? { kind: typed === name[at - 1] ? 'repetition' : 'insertion', typed, meant } : null;
  if (goesOn(1, 1)) return { kind: 'substitution', typed, meant };
  return typed === name[at + 1] && meant === written[at + 1] && goesOn(2, 2)
    ? { kind: 'swap', typed, meant }
    : null;
}

const KEY_ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

function placeOf(key: string): { row: number; column: number } {
  const row = KEY_ROWS.findIndex((keys) => keys.includes(key));
  // Each row starts half a key further right than the one above.
  return { row, column: (KEY_ROWS[row]?.indexOf(key) ?? NaN) + row / 2 };
}

/**
 * Whether this is a plausible typing or reading error. A substitution is plausible only for a neighbouring key, a vowel
 * for a vowel or a digit for a letter. Any other mostly gives a different name.
 */
export function isLikelySlip({ kind, typed, meant }: Slip): boolean {
  if (kind !== 'substitution' || /^(?:[aeiouy]{2}|\d[a-z])$/.test(typed + meant)) return true;
  const [one, other] = [placeOf(typed), placeOf(meant)];
  return Math.abs(one.row - other.row) <= 1 && Math.abs(one.column - other.column) <= 1;
}

/** Honest names hardly ever differ from a brand's by a swap or a doubled letter. */
export function isSwapOrRepetition({ kind }: Slip): boolean {
  return kind === 'swap' || kind === 'repetition';
}
