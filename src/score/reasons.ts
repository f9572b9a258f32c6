import type { Weights } from '../knowledge/tables';
import { writtenAt } from '../name/chosen-name';
import { FEATURE_NAMES } from './features';
import { runNetwork } from './network';
import { bucketOf, groupOf, letterOf, FEATURE_GROUPS } from './sparse-features';
import type { Piece } from '../name/pieces';
import type { Mention, NameAnalysis } from '../name/analysis';
import { SHORTEST_GLUED } from '../name/tokens';
import { WEIGHT_STEP, type Score } from './score';

export interface WeighedPiece extends Piece {
  /** The summed weights of the sparse features that centre on it. */
  readonly weight: number;
}

export function weighPieces({ pieces }: NameAnalysis, { features }: Score, weights: Weights): WeighedPiece[] {
  const ofName = features.sparse.filter((feature) => FEATURE_GROUPS[groupOf(feature)] !== 'suffix');
  return pieces.map((piece) => {
    const own = ofName.filter((feature) => letterOf(feature) >= piece.start && letterOf(feature) < piece.end);
    const steps = own.reduce((sum, feature) => sum + (weights.sparse[bucketOf(feature)] ?? 0), 0);
    return { ...piece, weight: steps * WEIGHT_STEP };
  });
}

export interface Effect {
  readonly feature: string;
  readonly value: number;
  /** How much lower the score would be if this feature were that of a typical honest site. */
  readonly effect: number;
}

/** What each feature does to a score, the strongest first. */
export function effectsOn({ inputs }: Score, { network }: Weights): Effect[] {
  const whole = runNetwork(network, inputs);
  return FEATURE_NAMES.map((feature, at) => ({
    feature,
    value: inputs[at] ?? 0,
    effect: whole - runNetwork(network, inputs.with(at, network.typical[feature] ?? 0)),
  })).sort((one, other) => Math.abs(other.effect) - Math.abs(one.effect));
}

/** The most signs to list in a warning. */
const MOST_SIGNS = 3;
/** A sign is named if it weighs at least this share of the heaviest. */
const LEAST_SHARE = 1 / 3;
/** A shorter word is found inside any run of letters by chance, and a person wouldn't see it there. */
const SHORTEST_SEEN = 4;

/** The parts of a name that weigh most, in the order that they stand: its words, or whole runs where those make no words. */
export function signsIn(analysis: NameAnalysis, score: Score, weights: Weights): string[] {
  const pieces = weighPieces(analysis, score, weights);
  const parts = analysis.name.runs.flatMap(({ start, end }) => {
    const own = pieces.filter((piece) => piece.start >= start && piece.start < end);
    const isWords = own.every(
      (piece) =>
        piece.kind !== 'letters' && piece.kind !== 'digits' && piece.end - piece.start >= SHORTEST_SEEN,
    );
    return isWords ? own : { start, end, weight: own.reduce((sum, { weight }) => sum + weight, 0) };
  });
  const heaviest = parts.toSorted((one, other) => other.weight - one.weight).slice(0, MOST_SIGNS);
  const least = (heaviest[0]?.weight ?? 0) * LEAST_SHARE;
  const signs = parts.filter(
    (part) => part === heaviest[0] || (heaviest.includes(part) && part.weight >= least),
  );
  return [...new Set(signs.map(({ start, end }) => writtenAt(analysis.name, start, end)))];
}

/** The summed weights of one group of sparse features. */
export function weightOf(group: (typeof FEATURE_GROUPS)[number], { inputs }: Score): number {
  return inputs[FEATURE_GROUPS.indexOf(group)] ?? 0;
}

/** A shorter name is found inside other letters by chance. */
const SHORTEST_INSIDE = 5;

/**
 * The brand to name in a warning, but only if a person would also see it in the host. An ambiguous or misspelt name may
 * match by chance, so it needs more evidence, such as standing apart and adding to the score.
 */
export function suspectIn({ mention }: NameAnalysis, score: Score): Mention | null {
  if (!mention) return null;
  const { token, edits, apart, alone, lure, falseEnding, makesWords } = mention;
  const addsToScore = weightOf('brand', score) > 0;
  const isBorneOut = lure !== null || falseEnding;
  const isSeen = token.ambiguous
    ? edits === 0 && apart && addsToScore && (isBorneOut || alone || !mention.isWord)
    : edits === 0
      ? apart || (addsToScore && token.text.length >= SHORTEST_INSIDE)
      : apart &&
        addsToScore &&
        (isBorneOut || (edits === 1 && !makesWords && token.text.length >= SHORTEST_GLUED));
  return isSeen ? mention : null;
}
