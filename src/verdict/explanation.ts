import { buildDirectory } from '../knowledge/directory';
import type { Site, Standing } from '../knowledge/site';
import type { Tables } from '../knowledge/tables';
import { writtenAt } from '../name/chosen-name';
import type { Piece } from '../name/pieces';
import type { PageScore } from '../page-score/score';
import { effectsOn, weighPieces, type Effect } from '../score/reasons';
import { isScored, scoreOf } from '../score/score';
import { createNameAnalyser } from './hosts';

/** A host's score and what made it, as `inspect --explain` prints it. */
export interface ScoreExplanation {
  readonly standing: Standing;
  /** It warns from 0 up. Null for a host that isn't scored. */
  readonly score: number | null;
  /** What was subtracted from the score to keep this suffix's false alarm rate within its limit. */
  readonly handicap?: number;
  readonly pieces?: readonly { text: string; kind: Piece['kind']; brand?: string; weight: number }[];
  readonly features?: readonly Effect[];
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

const printed = (effects: readonly Effect[]): Effect[] =>
  effects
    .map(({ feature, value, effect }) => ({ feature, value: rounded(value), effect: rounded(effect) }))
    .filter(({ effect }) => effect !== 0);

export function explainPage({ value, isOnlyShape, effects }: PageScore): {
  score: number;
  onlyShape: boolean;
  features: Effect[];
} {
  return { score: rounded(value), onlyShape: isOnlyShape, features: printed(effects) };
}

export function createExplainer(tables: Tables): (site: Site) => ScoreExplanation {
  const analyse = createNameAnalyser(buildDirectory(tables), tables);
  const { weights } = tables;
  return (site) => {
    const { host, standing } = site;
    const analysis = host.kind === 'domain' ? analyse(host, site) : null;
    if (!analysis || !isScored(analysis, site)) return { standing, score: null };
    const score = scoreOf(analysis, site, weights);
    return {
      standing,
      score: rounded(score.value),
      handicap: score.handicap,
      pieces: weighPieces(analysis, score, weights).map(({ start, end, kind, match, weight }) => ({
        text: writtenAt(analysis.name, start, end),
        kind,
        ...(match && { brand: match.token.brand.name }),
        weight: rounded(weight),
      })),
      features: printed(effectsOn(score, weights)),
    };
  };
}
