import { isAscii } from '../url/characters';
import type { ChosenName, Word } from './chosen-name';
import { isFiller, isLure, lureIn } from '../knowledge/lures';
import { findSightings, type Sighting } from './sightings';
import { slipBetween } from './spelling';
import type { TokenIndex } from './tokens';
import { isCommonWord, isWord } from '../knowledge/words';

/** A brand's token in a host that the brand doesn't own, with what stands around it. */
export interface Mention extends Sighting {
  /** The letters as they read, and as they are. */
  readonly reads: string;
  readonly written: string;
  /** Which kind of lookalike characters it uses, if any. */
  readonly disguise: 'unicode' | 'ascii' | null;
  /** It is set off from its neighbours by separators, digits, lures or fillers. */
  readonly apart: boolean;
  /** Its label holds nothing else but digits, lures and fillers. */
  readonly alone: boolean;
  readonly place: 'whole-label' | 'in-label' | 'subdomain';
  /** A lure in its own label, or beside it in the subdomain. */
  readonly lure: string | null;
  /** A lure anywhere in the name. Honest sites have `login.` and `secure.` in front of them too. */
  readonly farLure: string | null;
}

function runsOfLetters(text: string): string[] {
  return text.split(/[^a-z]+/).filter(Boolean);
}

/** The name's last letters begin an everyday word that runs to the end, as in `coinbaseball`. */
function endsInsideWord(around: string, reads: string): boolean {
  const end = around.indexOf(reads) + reads.length;
  return around.length >= end + 3 && [3, 4, 5].some((overlap) => isCommonWord(around.slice(end - overlap)));
}

/** Whether the letters are better explained as ordinary words: `purchase`, `applebees`, `trip-pay.palace`. */
function isCoincidence(
  { token, edits }: Sighting,
  reads: string,
  around: string,
  touched: readonly Word[],
  apart: boolean,
): boolean {
  if (!apart && (token.plain || token.text.length < 5)) return true;
  const crossesDot = touched.some((word, at) => at > 0 && word.after === '.');
  if (touched.length > 1 && (edits > 0 ? crossesDot || !apart : crossesDot && around !== reads)) return true;
  if (around === token.text) return false;
  if (!apart && edits === 0 && endsInsideWord(around, reads)) return true;
  // The word list has chance hits, which must not excuse anything as plain as `paypall`.
  const known =
    edits === 1 && slipBetween(reads, token.text).slip === 'repetition' && !token.plain
      ? isCommonWord
      : isWord;
  if (known(around) || (reads !== token.text && known(reads))) return true;
  return (
    edits > 0 &&
    (edits > 1 || token.text.length < 10) &&
    touched.length > 1 &&
    touched.every((word) => isWord(word.text))
  );
}

function place(sighting: Sighting, { letters, words, glyphs, labelStart }: ChosenName): Mention | null {
  const { token, start, end, edits } = sighting;
  const { sector } = token.brand;
  // Most sightings are a few letters inside a longer word, and nothing more needs working out for those.
  if (end - start <= 4 && !words.some((word) => word.start === start || word.end === end)) return null;
  const touched = words.filter((word) => word.end > start && word.start < end);
  const before = letters.slice(touched[0]?.start, start);
  const after = letters.slice(end, touched.at(-1)?.end);
  const reads = letters.slice(start, end);
  const written = glyphs?.slice(start, end).join('') ?? reads;
  const disguise = !isAscii(written) ? 'unicode' : edits === 0 && reads !== token.text ? 'ascii' : null;

  const addsNothing = (run: string): boolean => run === '' || isFiller(run) || isLure(run, sector);
  const apart =
    addsNothing(/[a-z]*$/.exec(before)?.[0] ?? '') && addsNothing(/^[a-z]*/.exec(after)?.[0] ?? '');
  const coincidence = isCoincidence(sighting, reads, before + reads + after, touched, apart);
  if (coincidence && (disguise !== 'unicode' || !apart)) return null;

  const inSubdomain = end <= labelStart;
  const runsOf = (test: (word: Word) => boolean): string[] =>
    words.flatMap((word) => (touched.includes(word) || !test(word) ? [] : runsOfLetters(word.text)));
  const lureAmong = (runs: readonly string[]): string | null =>
    runs.map((run) => lureIn(run, sector)).find((lure) => lure !== null) ?? null;
  const inLabel = [
    ...runsOfLetters(`${before} ${after}`),
    ...runsOf(({ label }) => touched.some((word) => word.label === label)),
  ];
  const lure =
    lureAmong(inLabel) ?? (inSubdomain ? lureAmong(runsOf((word) => word.end <= labelStart)) : null);
  return {
    token,
    start,
    end,
    edits,
    reads,
    written,
    disguise,
    apart,
    alone: inLabel.every(addsNothing),
    place: inSubdomain
      ? 'subdomain'
      : start <= labelStart && end === letters.length
        ? 'whole-label'
        : 'in-label',
    lure,
    farLure: lure ?? lureAmong(runsOf(() => true)),
  };
}

/** The brands that a name brings to mind. */
export function findMentions(name: ChosenName, index: TokenIndex): Mention[] {
  const sightings = findSightings(name, index);
  if (sightings.length === 0) return [];
  const mentions = sightings.flatMap((sighting) => place(sighting, name) ?? []);
  // `samsung-u` holds the name itself, and misspells nothing.
  const holdsExactName = ({ start, end, token, edits }: Mention): boolean =>
    mentions.some(
      (other) =>
        other.edits === 0 &&
        (other.apart || edits > 1) &&
        other.token.brand === token.brand &&
        other.start >= start &&
        other.end <= end,
    );
  return mentions.filter(
    (mention) =>
      mention.edits === 0 ||
      (mention.edits === 1 && mention.place === 'whole-label') ||
      !holdsExactName(mention),
  );
}
