import { isAscii } from '../url/characters';
import type { ChosenName } from './chosen-name';
import { isFiller, isLure, lureIn } from './lures';
import { findSightings, type Sighting } from './sightings';
import { slipBetween } from './spelling';
import type { TokenIndex } from './tokens';
import { isCompound, isWord } from './words';

/** A brand's token in a host that the brand doesn't own, with what stands around it. */
export interface Mention extends Sighting {
  /** The letters as they read, and as they are. */
  readonly reads: string;
  readonly written: string;
  /** Which kind of lookalike characters it uses, if any. */
  readonly disguise: 'unicode' | 'ascii' | null;
  /** A reader would think of the brand and nothing else. An unclear mention needs more evidence. */
  readonly clear: boolean;
  /** It is set off from its neighbours, by separators, digits or lure words. */
  readonly apart: boolean;
  readonly place: 'whole-label' | 'in-label' | 'subdomain';
  /** The other runs of letters in the name. */
  readonly rest: readonly string[];
  readonly lure: string | null;
}

/** From this length, a distinctive token is recognisable with any letters stuck to it. */
const SHORTEST_GLUED = 7;

function isClearMisspelling({ token, edits }: Sighting, reads: string): boolean {
  const { length } = token.text;
  if (edits > 1) return !token.plain && length >= (edits === 2 ? 10 : 14);
  const { slip } = slipBetween(reads, token.text);
  if (token.plain || length < 6) return length >= 6 && (slip === 'swap' || slip === 'repetition');
  return length >= 8 || slip !== 'substitution';
}

function weigh(sighting: Sighting, name: ChosenName): Mention | null {
  const { token, start, end, edits } = sighting;
  const { letters, words, glyphs, labelStart } = name;
  const touched = words.filter((word) => word.end > start && word.start < end);
  const before = letters.slice(touched[0]?.start, start);
  const after = letters.slice(end, touched.at(-1)?.end);
  const reads = letters.slice(start, end);
  const written = glyphs?.slice(start, end).join('') ?? reads;
  const disguise = !isAscii(written) ? 'unicode' : edits === 0 && reads !== token.text ? 'ascii' : null;

  const { sector } = token.brand;
  const setsOff = (glued: string): boolean => glued === '' || isFiller(glued) || isLure(glued, sector);
  const apart = setsOff(before.replace(/.*[^a-z]/, '')) && setsOff(after.replace(/[^a-z].*/, ''));
  if (!apart && (token.plain || token.text.length < 5)) return null;
  // Letters that happen to meet across a separator, as in `trip-pay.palace`.
  if (touched.length > 1 && !apart && (edits > 0 || touched.some((word, at) => at > 0 && word.after === '.')))
    return null;

  const around = before + reads + after;
  if (disguise !== 'unicode' && around !== token.text) {
    if (isWord(around) || (reads !== token.text && isWord(reads))) return null;
    if (edits > 0 && touched.length > 1 && touched.every((word) => isWord(word.text))) return null;
  }

  const rest = `${letters.slice(touched[0]?.start, start)} ${after} ${words
    .filter((word) => !touched.includes(word))
    .map(({ text }) => text)
    .join(' ')}`
    .split(/[^a-z]+/)
    .filter(Boolean);
  const recognisable = apart || token.text.length >= SHORTEST_GLUED;
  const spelledLikeIt =
    edits === 0 ? !token.plain : isClearMisspelling(sighting, reads) && !isCompound(reads);
  return {
    ...sighting,
    reads,
    written,
    disguise,
    clear: recognisable && spelledLikeIt,
    apart,
    place:
      end <= labelStart
        ? 'subdomain'
        : start <= labelStart && end === letters.length
          ? 'whole-label'
          : 'in-label',
    rest,
    lure: rest.map((word) => lureIn(word, sector)).find((lure) => lure !== null) ?? null,
  };
}

/** The brands that a name brings to mind, the most convincing first. */
export function findMentions(name: ChosenName, index: TokenIndex): Mention[] {
  const sightings = findSightings(name, index);
  // `paypals` holds the token itself, and is no misspelling of another one.
  return sightings
    .map((sighting) => weigh(sighting, name))
    .filter((mention) => mention !== null)
    .sort(
      (one, other) =>
        Number(other.clear) - Number(one.clear) ||
        one.edits - other.edits ||
        other.token.text.length - one.token.text.length,
    );
}
