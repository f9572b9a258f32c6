// A field of the editor shows a piece of a URL decoded. An edit changes only what was typed, and the rest keeps its spelling.
import { encode } from './encoding';
import { percentDecode } from './percent';

export type PieceKind = 'path' | 'query';

/** One character of the field, and how the URL writes it. */
interface Character {
  readonly shown: string;
  readonly written: string;
}

/** The escaped bytes of one character in UTF-8, any other escaped byte, or a character that stands for itself. */
const CHARACTER =
  /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|%[\da-f]{2}|[^]/giu;
/** Unicode has a symbol for each control character from here on, such as ␊ for a line break. */
const CONTROL_PICTURES = 0x2400;

function shownFor(written: string, kind: PieceKind): string {
  if (written === '+' && kind === 'query') return ' ';
  const [first = '\ufffd'] = percentDecode(written);
  // A field would drop a line break.
  return first < ' ' ? String.fromCharCode(CONTROL_PICTURES + first.charCodeAt(0)) : first;
}

function charactersOf(piece: string, kind: PieceKind): Character[] {
  return Array.from(piece.matchAll(CHARACTER), ([written]) => ({ written, shown: shownFor(written, kind) }));
}

export function shownIn(piece: string, kind: PieceKind): string {
  return charactersOf(piece, kind)
    .map(({ shown }) => shown)
    .join('');
}

/**
 * The piece after an edit that left `text` in its field. `caret` tells which of two identical characters was edited.
 */
export function retyped(piece: string, kind: PieceKind, text: string, caret: number): string {
  const [old, now] = [charactersOf(piece, kind), [...text]];
  const afterCaret = Math.min([...text.slice(caret)].length, old.length);
  let [start, end] = [0, 0];
  while (end < afterCaret && old.at(-1 - end)?.shown === now.at(-1 - end)) end++;
  while (start + end < Math.min(old.length, now.length) && old[start]?.shown === now[start]) start++;
  // "Undo" may leave the caret anywhere.
  while (start + end < Math.min(old.length, now.length) && old.at(-1 - end)?.shown === now.at(-1 - end))
    end++;
  const spelling = (characters: readonly Character[]): string =>
    characters.map(({ written }) => written).join('');
  const typed = encode(now.slice(start, now.length - end).join(''), kind).replaceAll('/', '%2F');
  return spelling(old.slice(0, start)) + typed + spelling(old.slice(old.length - end));
}
