import { sameShape } from './tokens';

function same(one: string, at: number, other: string, otherAt: number): boolean {
  return (
    at < one.length && otherAt < other.length && sameShape(one.charCodeAt(at), other.charCodeAt(otherAt))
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
  if (most === 0 || Math.abs(left - nameLeft) > most) return most + 1;
  const swapped = same(written, at, name, nameAt + 1) && same(written, at + 1, name, nameAt);
  return (
    1 +
    Math.min(
      editsFrom(written, at + 1, name, nameAt + 1, most - 1),
      editsFrom(written, at + 1, name, nameAt, most - 1),
      editsFrom(written, at, name, nameAt + 1, most - 1),
      swapped ? editsFrom(written, at + 2, name, nameAt + 2, most - 1) : most,
    )
  );
}

/**
 * How many insertions, omissions, substitutions and swaps turn a name into what is written, where
 * characters that look alike count as equal. Any result over `most` only means "too many".
 */
export function countEdits(written: string, name: string, most: number): number {
  return editsFrom(written, 0, name, 0, most);
}

export type Slip = 'swap' | 'omission' | 'repetition' | 'insertion' | 'neighbour' | 'vowel' | 'substitution';

const KEY_ROWS = ['1234567890', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

export function neighbouringKeys(key: string): string {
  const row = KEY_ROWS.findIndex((keys) => keys.includes(key));
  const column = KEY_ROWS[row]?.indexOf(key) ?? 0;
  const keys = (rowStep: number, ...steps: number[]): string =>
    steps.map((step) => KEY_ROWS[row + rowStep]?.[column + step] ?? '').join('');
  return row < 0 ? '' : keys(0, -1, 1) + keys(-1, 0, 1) + keys(1, -1, 0);
}

/** Characters that sound or look enough alike to count as neighbours. */
const ALIKE = 'bp bd dt ck ce sz gq vw uv ij ft a4 s5 t7 b8 g9'.split(' ');

/** Names the difference between two spellings that are one edit apart. */
export function slipBetween(written: string, name: string): { slip: Slip; typed: string; meant: string } {
  let at = 0;
  while (same(written, at, name, at)) at++;
  const typed = written.charAt(at);
  const meant = name.charAt(at);
  if (written.length < name.length) return { slip: 'omission', typed, meant };
  if (written.length > name.length)
    return { slip: typed === name[at - 1] ? 'repetition' : 'insertion', typed, meant };
  if (at + 1 < name.length && !same(written, at + 1, name, at + 1)) return { slip: 'swap', typed, meant };
  if ('aeiouy'.includes(typed) && 'aeiouy'.includes(meant)) return { slip: 'vowel', typed, meant };
  return {
    slip:
      neighbouringKeys(meant).includes(typed) ||
      ALIKE.some((pair) => pair.includes(typed) && pair.includes(meant))
        ? 'neighbour'
        : 'substitution',
    typed,
    meant,
  };
}
