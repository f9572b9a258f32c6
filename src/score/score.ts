import type { Site } from '../knowledge/site';
import type { Weights } from '../knowledge/tables';
import { featuresOf, type Features } from './features';
import { isGeneratedName } from '../name/generated-name';
import { runNetwork } from './network';
import { bucketOf, groupOf, FEATURE_GROUPS } from './sparse-features';
import type { NameAnalysis } from '../name/analysis';

/** A sparse feature's weight is kept in one byte, as a multiple of this. */
export const WEIGHT_STEP = 1 / 48;

/** How much a host's name is like those of reported sites. */
export interface Score {
  /** In log-odds, counted from the point at which it warns. */
  readonly value: number;
  /** What was taken off it for the suffix. */
  readonly handicap: number;
  readonly features: Features;
  /** By `FEATURE_NAMES`. */
  readonly inputs: readonly number[];
}

const SIGN_IN = /^(?:login|logon|signin|verify)$/;

/**
 * Only a name that a stranger chose is scored. Shorteners and click trackers are not, since honest ones have odd
 * names too.
 */
export function isScored(analysis: NameAnalysis, site: Site): boolean {
  // A business platform's customers are firms, which may be the brand itself. None calls itself `paypal-login`.
  if (site.standing === 'tenant')
    return analysis.mention?.apart === true && SIGN_IN.test(analysis.mention.lure ?? '');
  const isStrangers = site.standing === 'open' || (site.standing === 'little-known' && !site.forwarder);
  return isStrangers && analysis.name.letters !== '' && !isGeneratedName(analysis, site);
}

/**
 * The score has two stages. The first adds up a weight for each sparse feature in the name, a sum for each group.
 * The second is a small network over those sums and the dense features of the name, which learns what counts only together.
 */
export function scoreOf(analysis: NameAnalysis, site: Site, weights: Weights): Score {
  const features = featuresOf(analysis, site, weights);
  const inputs: number[] = [];
  for (let group = 0; group < FEATURE_GROUPS.length; group++) inputs.push(0);
  for (const feature of features.sparse) {
    const group = groupOf(feature);
    inputs[group] = (inputs[group] ?? 0) + (weights.sparse[bucketOf(feature)] ?? 0) * WEIGHT_STEP;
  }
  for (const feature of features.dense) inputs.push(feature);
  const handicap = weights.suffixes.get(analysis.name.suffix)?.[1] ?? 0;
  return { value: runNetwork(weights.network, inputs) - handicap, handicap, features, inputs };
}
