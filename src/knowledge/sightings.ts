import type { ChosenName } from './chosen-name';
import { countEdits } from './spelling';
import { HEAD_LENGTH, headAt, lettersOf, sameShape, type Token, type TokenIndex } from './tokens';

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
  if (text.length < 5) return 0;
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
  for (let start = 0; start + HEAD_LENGTH <= letters.length; start++) {
    for (const token of byHead.get(headAt(letters, start)) ?? []) {
      const { text } = token;
      let length = 0;
      while (length < text.length && sameShape(letters.charCodeAt(start + length), text.charCodeAt(length)))
        length++;
      if (length === text.length) sight(token, start, start + length, 0);
      else if (!token.plain && text.length >= SHORTEST_GLUED_MISSPELLING) {
        for (
          let end = start + text.length - 1;
          end <= Math.min(start + text.length + 1, letters.length);
          end++
        ) {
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
  { byLength }: TokenIndex,
  sight: Sight,
): void {
  if (end - start < 5) return;
  const written = letters.slice(start, end);
  const held = lettersOf(written);
  const reach = written.length < 9 ? 2 : 3;
  for (let length = written.length - reach; length <= written.length + reach; length++) {
    for (const token of byLength[length] ?? []) {
      // Each edit adds at most one new letter and takes away at most one.
      if (countBits(held ^ token.letters) > 3) continue;
      const most = editsAllowed(token);
      const edits = countEdits(written, token.text, most);
      if (edits > 0 && edits <= most) sight(token, start, end, edits);
    }
  }
}

function sightAll(letters: string, breaks: readonly number[], index: TokenIndex, sight: Sight): void {
  sightAnywhere(letters, index, sight);
  breaks.forEach((start, at) => {
    // A name may be written as up to three words.
    for (const end of breaks.slice(at + 1, at + 4)) sightMisspelt(letters, start, end, index, sight);
  });
}

/** Two letters that pass for one. */
export const LIGATURES: readonly (readonly [pair: string, letter: string])[] = [
  ['rn', 'm'],
  ['vv', 'w'],
  ['nn', 'm'],
  ['cl', 'd'],
];

export function findSightings({ letters, words }: ChosenName, index: TokenIndex): Sighting[] {
  const sightings: Sighting[] = [];
  const breaks = [0, ...words.map(({ end }) => end)];
  sightAll(letters, breaks, index, (token, start, end, edits) =>
    sightings.push({ token, start, end, edits }),
  );

  for (const [pair, letter] of LIGATURES) {
    if (!letters.includes(pair)) continue;
    const offsets: number[] = [];
    for (let at = 0; at <= letters.length; at += letters.startsWith(pair, at) ? 2 : 1) offsets.push(at);
    const joinedBreaks = breaks.map((at) => offsets.indexOf(at)).filter((at) => at >= 0);
    sightAll(letters.replaceAll(pair, letter), joinedBreaks, index, (token, from, to, edits) => {
      const [start = 0, end = 0] = [offsets[from], offsets[to]];
      if (end - start > to - from) sightings.push({ token, start, end, edits });
    });
  }
  return sightings;
}
