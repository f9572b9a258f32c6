import type { PageModel } from '../knowledge/tables';
import type { Effect } from '../score/reasons';
import type { PageInputs } from './reading';

/** The features that a person can check, by the sentence that tells of them. */
const REASONS = {
  claim: /^claim/,
  name: /^name$/,
  brand: /^brand|^anotherSite/,
  nameless: /^nameless/,
  'false-form': /^falseForm/,
  'shown-password': /^shownPassword/,
  'few-own-links': /^(?:few|no)OwnLinks/,
  'dead-links': /^deadLinks/,
  'links-away': /^linksTo/,
  words: /^"/,
};
export type Reason = keyof typeof REASONS;

/** What each feature and word adds to the score of a typical honest page. A word is in quotes. */
export interface PageScore {
  /** In log-odds, counted from the point at which it warns. */
  readonly value: number;
  readonly effects: readonly Effect[];
}

/**
 * Countless honest pages are bare and only link elsewhere, and the training data has few. So on arrival the shape of a
 * page is never enough: its name, what it says and what it asks for must add this much.
 */
const LEAST_BESIDE_SHAPE = 1;
const BESIDE_SHAPE = [REASONS.claim, REASONS.name, REASONS.brand, REASONS.words, REASONS['false-form']];

const sumOf = (effects: readonly Effect[]): number => effects.reduce((sum, { effect }) => sum + effect, 0);

/** The score is a weighted sum of a page's features and words. */
export function pageScoreOf(
  inputs: PageInputs,
  model: PageModel,
  moment: keyof PageModel['thresholds'],
): PageScore {
  const words = inputs.words.filter((word) => Object.hasOwn(model.words, word));
  const effects = [
    ...Object.entries(inputs.features).map(([feature, value]) => {
      const [weight = 0, typical = 0] = model.features[feature] ?? [];
      return { feature, value: Number(value), effect: weight * (Number(value) - typical) };
    }),
    ...words.map((word) => ({
      feature: `"${word}"`,
      value: 1,
      effect: (model.words[word] ?? 0) * inputs.share,
    })),
  ];
  const telling = effects.filter(
    ({ feature, value }) => value > 0.5 && BESIDE_SHAPE.some((names) => names.test(feature)),
  );
  const most = moment === 'arrival' ? sumOf(telling) - LEAST_BESIDE_SHAPE : Infinity;
  return {
    value: Math.min(most, sumOf(effects) - model.thresholds[moment]),
    effects: effects.sort((one, other) => other.effect - one.effect),
  };
}

/** A reason that adds less than this is not worth a person's time. */
const LEAST_EFFECT = 0.4;

/** What a person can check of a score, the heaviest first. */
export function reasonsFor({ effects }: PageScore): Reason[] {
  // A sentence is true only of a feature that is more present than not.
  const present = effects.filter(({ value }) => value > 0.5);
  const isClaim = present.some(({ feature }) => REASONS.claim.test(feature));
  return (Object.keys(REASONS) as Reason[])
    .map((reason) => ({
      reason,
      weight: sumOf(present.filter(({ feature }) => REASONS[reason].test(feature))),
    }))
    .filter(({ reason, weight }) => weight >= LEAST_EFFECT && !(reason === 'brand' && isClaim))
    .sort((one, other) => other.weight - one.weight)
    .map(({ reason }) => reason);
}

/** The words that count against a page, the heaviest first. */
export function wordsAgainst({ effects }: PageScore): string[] {
  return effects.flatMap(({ feature }) => /^"(.*)"$/.exec(feature)?.[1] ?? []);
}
