import type { ChosenName, Word } from './chosen-name';
import { countEdits } from './spelling';
import {
  endsOf,
  HEAD_LENGTH,
  lettersOf,
  nextHead,
  sameShape,
  SHORTEST_MISSPELT,
  type Token,
  type TokenIndex,
} from './tokens';

/** A place where a name holds a brand's token, or something close to one. */
export interface Sighting {
  readonly token: Token;
  /** Offsets into `ChosenName.letters`. */
  readonly start: number;
  readonly end: number;
  readonly edits: number;
}

/** The longer a name, the less likely it is that an unrelated one comes near it. */
function editsAllowed({ text, plain }: Token): number {
  return plain || text.length < 6 ? 1 : text.length < 12 ? 2 : 3;
}

/** From this length, a misspelt token is recognisable with other letters stuck to it. */
const SHORTEST_GLUED_MISSPELLING = 8;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

type Sight = (token: Token, start: number, end: number, edits: number) => void;

/** Tokens anywhere in the letters, found by their first three. */
function sightAnywhere(letters: string, { byHead }: TokenIndex, sight: Sight): void {
  const held = lettersOf(letters);
  for (let at = 0, head = 0; at < letters.length; at++) {
    head = nextHead(head, letters.charCodeAt(at));
    const start = at + 1 - HEAD_LENGTH;
    const tokens = start < 0 ? undefined : byHead[head];
    if (!tokens) continue;
    for (const token of tokens) {
      const { text } = token;
      if (start + text.length - 1 > letters.length || countBits(token.letters & ~held) > 1) continue;
      let length = 0;
      while (length < text.length && sameShape(letters.charCodeAt(start + length), text.charCodeAt(length)))
        length++;
      if (length === text.length) sight(token, start, start + length, 0);
      else if (!token.plain && text.length >= SHORTEST_GLUED_MISSPELLING) {
        const last = Math.min(start + text.length + 1, letters.length);
        for (let end = start + text.length - 1; end <= last; end++) {
          if (countEdits(letters.slice(start, end), text, 1) === 1) sight(token, start, end, 1);
        }
      }
    }
  }
}

/** Tokens that the whole of a stretch of letters misspells. */
function sightMisspelt(
  letters: string,
  start: number,
  end: number,
  { byEnds }: TokenIndex,
  sight: Sight,
): void {
  if (end - start < SHORTEST_MISSPELT) return;
  const written = letters.slice(start, end);
  const held = lettersOf(written);
  for (const key of endsOf(written)) {
    for (const token of byEnds[key] ?? []) {
      // Each edit adds at most one new letter and takes away at most one.
      if (countBits(held ^ token.letters) > 3) continue;
      const most = editsAllowed(token);
      const edits =
        Math.abs(written.length - token.text.length) > most ? 0 : countEdits(written, token.text, most);
      if (edits > 0 && edits <= most) sight(token, start, end, edits);
    }
  }
}

type Stretch = Pick<Word, 'start' | 'end' | 'label'>;

function sightAll(letters: string, words: readonly Stretch[], index: TokenIndex, sight: Sight): void {
  sightAnywhere(letters, index, sight);
  words.forEach(({ start, label }, first) => {
    // A name may be written as up to three words of one label.
    for (let last = first; last < first + 3 && words[last]?.label === label; last++) {
      sightMisspelt(letters, start, words[last]?.end ?? 0, index, sight);
    }
  });
}

/** Two letters that pass for one. */
export const LIGATURES: readonly (readonly [pair: string, letter: string])[] = [
  ['rn', 'm'],
  ['vv', 'w'],
  ['nn', 'm'],
  ['cl', 'd'],
];

const ANY_LIGATURE = new RegExp(LIGATURES.map(([pair]) => pair).join('|'));

export function findSightings({ letters, words }: ChosenName, index: TokenIndex): Sighting[] {
  const sightings: Sighting[] = [];
  sightAll(letters, words, index, (token, start, end, edits) => sightings.push({ token, start, end, edits }));
  if (!ANY_LIGATURE.test(letters)) return sightings;

  for (const [pair, letter] of LIGATURES) {
    if (!letters.includes(pair)) continue;
    const offsets: number[] = [];
    for (let at = 0; at <= letters.length; at += letters.startsWith(pair, at) ? 2 : 1) offsets.push(at);
    const joinedAt = (offset: number): number => offsets.findIndex((at) => at >= offset);
    const joinedWords = words.map(({ start, end, label }) => ({
      start: joinedAt(start),
      end: joinedAt(end),
      label,
    }));
    sightAll(letters.replaceAll(pair, letter), joinedWords, index, (token, from, to, edits) => {
      const [start = 0, end = 0] = [offsets[from], offsets[to]];
      if (end - start > to - from) sightings.push({ token, start, end, edits });
    });
  }
  return sightings;
}
