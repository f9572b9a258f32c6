import type { Site } from '../knowledge/site';
import type { Weights } from '../knowledge/tables';
import { featuresOf, type Features } from './features';
import { isGeneratedName } from './generated-name';
import { runNetwork } from './network';
import { bucketOf, kindOf, PATTERN_KINDS } from './patterns';
import type { NameAnalysis } from './analysis';

/** A pattern's weight is kept in one byte, as a multiple of this. */
export const PATTERN_STEP = 1 / 48;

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
 * The score has two stages. The first adds up a weight for each pattern in the name, a sum for each kind of pattern.
 * The second is a small network over those sums and the measures of the name, which learns what counts only together.
 */
export function scoreOf(analysis: NameAnalysis, site: Site, weights: Weights): Score {
  const features = featuresOf(analysis, site, weights);
  const inputs: number[] = [];
  for (let kind = 0; kind < PATTERN_KINDS.length; kind++) inputs.push(0);
  for (const pattern of features.patterns) {
    const kind = kindOf(pattern);
    inputs[kind] = (inputs[kind] ?? 0) + (weights.patterns[bucketOf(pattern)] ?? 0) * PATTERN_STEP;
  }
  for (const measure of features.measures) inputs.push(measure);
  const handicap = weights.suffixes.get(analysis.name.suffix)?.[1] ?? 0;
  return { value: runNetwork(weights.network, inputs) - handicap, handicap, features, inputs };
}
