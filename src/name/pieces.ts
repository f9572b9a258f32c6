import { suffixesOf } from '../knowledge/brands';
import { HASH_START, nextHigh, nextLow, valueAt, type FuseFilter } from '../knowledge/fuse-filter';
import type { Tables } from '../knowledge/tables';
import {
  LONGEST_WORD,
  SHORTEST_WORD,
  STEM,
  STEM_LENGTH,
  WORD_KINDS,
  type WordKind,
} from '../knowledge/words';
import type { ChosenName } from './chosen-name';
import type { TokenMatch } from './matches';

/** A stretch of a name that reads as one thing. `letters` are those that make no word. */
export interface Piece {
  readonly kind: WordKind | 'brand' | 'digits' | 'letters';
  /** Offsets into `ChosenName.letters`. */
  readonly start: number;
  readonly end: number;
  readonly match: TokenMatch | null;
}

/**
 * The cost of reading a piece. Only the sizes relative to each other matter. A person sees the easiest reading,
 * so `purchase` holds no Chase, and `interest` misspells no Pinterest.
 */
const COST = {
  lure: 9,
  common: 10,
  other: 14,
  /** For each character that belongs to nothing. */
  stray: 8,
  distinctive: 5,
  ambiguous: 8,
  /** For each typo. It makes a misspelt brand cost more than any one word, and less than two. */
  slip: 12,
  /** For a much imitated brand's whole domain with one typo. Only a single word is easier to read. */
  mistyped: 15,
  /** For lookalike characters. No word holds a digit, so one of those is easier to see through than a letter. */
  disguise: { letter: 11, digit: 9 },
  /** For each separator inside a brand's name. */
  separator: 1,
  /** For a distinctive name with letters stuck to it, so that `paypall` is a misspelling. */
  glued: 5,
  /** For a brand's name that runs over a separator and starts or ends inside a run, as in `trip-pay.palace`. */
  straddle: 20,
};

/** `disguises` are the matches that are exact but for lookalike characters. */
function costOf(
  { token, start, end, edits }: TokenMatch,
  { letters, runs, labelStart, suffix }: ChosenName,
  disguises: readonly TokenMatch[],
): number {
  const isWholeLabel = start === labelStart && end === letters.length;
  if (edits === 1 && isWholeLabel && token.brand.isMuchImitated && suffixesOf(token.brand).has(suffix))
    return COST.mistyped;
  const touched = runs.filter((run) => run.end > start && run.start < end);
  const glued = touched[0]?.start !== start || touched.at(-1)?.end !== end;
  // A misspelt match that contains a lookalike match pays the disguise cost too. Otherwise the cheapest reading of
  // `my-paypa1` would be one name with two typos.
  const disguised = disguises.some((one) => one.token === token && one.start >= start && one.end <= end);
  return (
    (token.ambiguous ? COST.ambiguous : COST.distinctive) +
    COST.slip * edits +
    COST.separator * (touched.length - 1) +
    (disguised
      ? COST.disguise[edits === 0 && /\d/.test(letters.slice(start, end)) ? 'digit' : 'letter']
      : 0) +
    (glued && !token.ambiguous ? COST.glued : 0) +
    (glued && touched.length > 1 ? COST.straddle : 0)
  );
}

const WORD_COSTS = WORD_KINDS.map((kind) => COST[kind]);
const UNREACHED = 1e6;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/**
 * The table of the dynamic programme: for each offset, the least cost that reads up to it, and the last piece of
 * that split if it is more than a stray character.
 */
interface Splits {
  readonly costs: number[];
  readonly lasts: (Piece | null)[];
}

function offer(
  { costs, lasts }: Splits,
  start: number,
  end: number,
  cost: number,
  piece: Piece | null,
): void {
  const total = (costs[start] ?? 0) + cost;
  if (total >= (costs[end] ?? 0)) return;
  costs[end] = total;
  lasts[end] = piece;
}

/** Offers each word that starts here and ends by `last`. */
function offerWords(splits: Splits, letters: string, start: number, last: number, words: FuseFilter): void {
  for (let end = start + 1, low = HASH_START, high = HASH_START; end <= last; end++) {
    const code = letters.charCodeAt(end - 1);
    if (isDigit(code)) return;
    low = nextLow(low, code);
    high = nextHigh(high, code);
    if (end - start < SHORTEST_WORD) continue;
    const value = valueAt(words, low, high);
    const kind = value < WORD_KINDS.length ? WORD_KINDS[value] : undefined;
    if (kind) offer(splits, start, end, WORD_COSTS[value] ?? 0, { kind, start, end, match: null });
    // Most stretches start no word, and nothing longer need be tried.
    else if (end - start === STEM_LENGTH && value !== STEM) return;
  }
}

/** Splits a name into words, brands, digits and other letters, by the reading that costs least. */
export function splitName(
  name: ChosenName,
  matches: readonly TokenMatch[],
  { words }: Pick<Tables, 'words'>,
): Piece[] {
  const { letters, runs } = name;
  const splits: Splits = { costs: [0], lasts: [null] };
  for (let at = 0; at < letters.length; at++) {
    splits.costs.push(UNREACHED);
    splits.lasts.push(null);
  }
  const disguises = matches.filter(
    ({ token, start, edits }) => edits === 0 && !letters.startsWith(token.text, start),
  );
  for (const run of runs) {
    for (let start = run.start; start < run.end; start++) {
      offer(splits, start, start + 1, COST.stray, null);
      for (const match of matches) {
        const { end } = match;
        if (match.start === start)
          offer(splits, start, end, costOf(match, name, disguises), {
            kind: 'brand',
            start,
            end,
            match,
          });
      }
      offerWords(splits, letters, start, Math.min(run.end, start + LONGEST_WORD), words);
    }
  }

  const pieces: Piece[] = [];
  for (let end = letters.length; end > 0;) {
    const piece = splits.lasts[end] ?? strayBefore(end, name, splits);
    pieces.push(piece);
    end = piece.start;
  }
  return pieces.reverse();
}

/** The stray digits, or the stray letters, that end here. */
function strayBefore(end: number, { letters, runs }: ChosenName, { lasts }: Splits): Piece {
  const digits = isDigit(letters.charCodeAt(end - 1));
  const first = runs.find((run) => run.end >= end)?.start ?? 0;
  let start = end - 1;
  while (start > first && !lasts[start] && isDigit(letters.charCodeAt(start - 1)) === digits) start--;
  return { kind: digits ? 'digits' : 'letters', start, end, match: null };
}
