// A host's name is read in steps: chosen-name.ts takes the part that its owner chose, matches.ts finds the brands that it may
// hold, pieces.ts splits it, and this file picks the brand to name. The fixed rules and the score both work from that.
import { suffixesOf } from '../knowledge/brands';
import { mayContain } from '../knowledge/fuse-filter';
import { isListed } from '../knowledge/sorted-list';
import type { Tables } from '../knowledge/tables';
import {
  coreLength,
  isCommonWord,
  isCompound,
  isWord,
  sharedOpening,
  SHORTEST_WORD,
} from '../knowledge/words';
import { isAscii } from '../url/characters';
import { firstLabel } from '../url/host';
import { writtenAt, type ChosenName } from './chosen-name';
import { splitName, type Piece } from './pieces';
import { findMatches, type TokenMatch } from './matches';
import { isSwapOrRepetition, slipBetween, type Slip } from './spelling';
import type { Token, TokenIndex } from './tokens';

/** A brand's token in a host that the brand doesn't own, with what stands around it. */
export interface Mention extends TokenMatch {
  /** `reads` is the letters as ASCII, without separators. `written` is the host's own spelling, with any separators. */
  readonly reads: string;
  readonly written: string;
  /** Which kind of lookalike characters it uses, if any. */
  readonly disguise: 'unicode' | 'ascii' | null;
  /** The one edit that makes it from the brand's name, if one is enough. */
  readonly slip: Slip | null;
  /** The spelling forms words or a name of its own, so it may not be a typo: `bitcart`, `open-ui`, `speedify`. */
  readonly makesWords: boolean;
  /** The brand's own name is a word too, as Orange is and DHL is not. */
  readonly isWord: boolean;
  /**
   * How many letters of the brand's name are left without the words that both spellings share: 1 for `jcloud`, the `i`
   * of iCloud.
   */
  readonly core: number;
  /** No letters touch it, other than a lure's. */
  readonly apart: boolean;
  /** It fills a whole label, between dots. */
  readonly alone: boolean;
  readonly place: 'whole-label' | 'in-label' | 'subdomain';
  /** The nearest lure. */
  readonly lure: string | null;
  /** The name goes on with one of the brand's own suffixes, as if the host ended there: `rakuten-jp`, `aeon.co.jp.…`. */
  readonly falseEnding: boolean;
}

/** A name, split as a person reads it. */
export interface NameAnalysis {
  readonly name: ChosenName;
  readonly pieces: readonly Piece[];
  /** The brand that the name most clearly suggests. */
  readonly mention: Mention | null;
}

/**
 * Of several brands, the one that explains the most letters is named. An edit, or being an ordinary word, costs
 * about two.
 */
function clarity({ token, start, end, edits }: TokenMatch): number {
  return end - start - 2.5 * edits - 2 * Number(token.ambiguous);
}

function endsFalsely({ token, end }: TokenMatch, { letters, runs, suffix }: ChosenName): boolean {
  const [next, second] = runs.flatMap((run) =>
    run.end > end ? letters.slice(Math.max(run.start, end), run.end) : [],
  );
  const own = suffixesOf(token.brand);
  // `roblox.com.gl` ends in a suffix of two labels, of which the first is the brand's.
  if (next === undefined) return suffix.includes('.') && own.has(firstLabel(suffix));
  return (
    next !== suffix &&
    [next, `${next}.${second}`, `co.${next}`, `com.${next}`, `ne.${next}`].some((ending) => own.has(ending))
  );
}

export type Vocabulary = Pick<Tables, 'words' | 'established' | 'namesakes'>;

/** `crédit-agricole` is how the bank spells itself, and `spàrkasse` is not. */
function isOwnSpelling(written: string, { brand }: Token): boolean {
  return (
    isAscii(written) ||
    Array.from(written).every((letter) => isAscii(letter) || brand.name.toLowerCase().includes(letter))
  );
}

const INITIALS = 2;

function readsAsWords(
  reads: string,
  written: string,
  slip: Slip | null,
  { token, edits }: TokenMatch,
  suffix: string,
  tables: Vocabulary,
): boolean {
  // A hyphen that isn't in the brand's name, after a real word, suggests that separate words were meant.
  const [first = '', second] = written.split('-');
  if (second !== undefined && !token.spelling.includes('-') && isWord(first, tables)) return true;
  if (slip && isSwapOrRepetition(slip)) return false;
  // `speedify.de` is named after speedify.com, not after Seedify.
  const isKnown =
    token.brand.sector === 'personal'
      ? mayContain(tables.established, `${written}.com`)
      : isListed(tables.namesakes, `${written}.com`);
  if (edits > 0 && isKnown) return true;
  // Other initials after the brand's first word make another name: `openui`.
  const opening = reads.slice(0, -INITIALS);
  const isInitialled = slip?.kind === 'substitution' && token.text.startsWith(opening);
  if (isInitialled && opening.length > SHORTEST_WORD && isCommonWord(opening, tables)) return true;
  // Under a much imitated brand's own suffix, the words that a lost letter leaves are an accident.
  const { isMuchImitated } = token.brand;
  if (isMuchImitated && slip?.kind === 'omission' && suffixesOf(token.brand).has(suffix)) return false;
  // A different word before the brand's last word is another name: `estebank`. If the brand starts with a common word,
  // a typo there (`facbook`) still reads as the brand.
  const core = coreLength(token.text, reads, tables);
  const front = reads.slice(0, reads.length - (token.text.length - core));
  const isOtherFront =
    front !== reads && isWord(front, tables) && !isCommonWord(token.text.slice(0, core), tables);
  // Near a much imitated brand, odd words are no excuse, unless they are short enough to be initials.
  return isMuchImitated
    ? (isOtherFront && front.length <= SHORTEST_WORD) || isCompound(reads, tables, Infinity)
    : isOtherFront || isCompound(reads, tables);
}

function coreOf({ token: { text }, edits }: TokenMatch, reads: string, tables: Vocabulary): number {
  if (edits === 0) return text.length;
  // A name with one typo in its last word is still recognisable. With more edits it is a different name that starts the
  // same way, so the shared opening doesn't count.
  return Math.max(0, coreLength(text, reads, tables) - (edits > 1 ? sharedOpening(text, reads, tables) : 0));
}

function mentionOf(
  match: TokenMatch,
  pieces: readonly Piece[],
  name: ChosenName,
  tables: Vocabulary,
): Mention {
  const { token, start, end, edits } = match;
  const { letters, runs, labelStart } = name;
  const reads = letters.slice(start, end);
  const written = writtenAt(name, start, end);
  const slip = edits === 1 ? slipBetween(reads, token.text) : null;
  const isEdge = (offset: number): boolean =>
    runs.some((run) => run.start === offset || run.end === offset) ||
    pieces.some(
      ({ kind, start, end }) =>
        (kind === 'lure' || kind === 'digits') && (start === offset || end === offset),
    );
  const startsLabel = (offset: number): boolean =>
    offset === letters.length || runs.some(({ label }) => label === offset);
  const distance = (piece: Piece): number => Math.max(piece.start - end, start - piece.end);
  const [lure] = pieces
    .filter(({ kind }) => kind === 'lure')
    .sort((one, other) => distance(one) - distance(other));
  return {
    token,
    start,
    end,
    edits,
    reads,
    written,
    disguise: !isOwnSpelling(written, token)
      ? 'unicode'
      : edits === 0 && reads !== token.text
        ? 'ascii'
        : null,
    slip,
    makesWords: reads !== token.text && readsAsWords(reads, written, slip, match, name.suffix, tables),
    isWord: isWord(token.text, tables),
    core: coreOf(match, reads, tables),
    apart: isEdge(start) && isEdge(end),
    alone: startsLabel(start) && startsLabel(end),
    place:
      end <= labelStart
        ? 'subdomain'
        : start <= labelStart && end === letters.length
          ? 'whole-label'
          : 'in-label',
    lure: lure ? letters.slice(lure.start, lure.end) : null,
    falseEnding: endsFalsely(match, name),
  };
}

export function analyseName(
  name: ChosenName,
  indexes: readonly TokenIndex[],
  tables: Vocabulary,
): NameAnalysis {
  const pieces = splitName(name, findMatches(name, indexes), tables);
  let clearest: TokenMatch | null = null;
  for (const { match } of pieces)
    if (match && (!clearest || clarity(match) > clarity(clearest))) clearest = match;
  return { name, pieces, mention: clearest && mentionOf(clearest, pieces, name, tables) };
}
