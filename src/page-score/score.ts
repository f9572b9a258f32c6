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

export interface PageScore {
  /** In log-odds, counted from the point at which it warns. */
  readonly value: number;
  /** Too little of it comes from anything but the page's shape, so it doesn't warn. */
  readonly isOnlyShape: boolean;
  /** What each feature and word adds to the score of a typical honest page, the heaviest first. A word is in quotes. */
  readonly effects: readonly Effect[];
}

/**
 * Countless honest pages are bare and only link elsewhere, such as the sign-in of a product that a firm runs itself,
 * and the training data has few. So these features must add `LEAST_BESIDE_SHAPE`, except at a secret field on a page
 * that anyone could have put up. Words count among them unless the page is its site's own, where "webmail" or "wallet"
 * is what the firm has.
 */
const BESIDE_SHAPE = /^(?:claim|name$|brand|anotherSite|linksToBrand|falseForm|shownPassword)/;
const LEAST_BESIDE_SHAPE = 1;

/** About one honest name in a hundred is above this. */
const DOUBTFUL_NAME = 0.66;
const isPresent = ({ feature, value }: Effect): boolean => value > (feature === 'name' ? DOUBTFUL_NAME : 0.5);
const sumOf = (effects: readonly Effect[], names = /^/): number =>
  effects.reduce((sum, { feature, effect }) => sum + (names.test(feature) ? effect : 0), 0);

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
  ].sort((one, other) => other.effect - one.effect);
  const present = effects.filter(isPresent);
  const beside = sumOf(present, BESIDE_SHAPE) + (inputs.place === 'own' ? 0 : sumOf(present, REASONS.words));
  const isShape = beside < LEAST_BESIDE_SHAPE;
  return {
    // A tiny honest site's sign-in has a secret field too, so that alone doesn't lower the threshold.
    value: sumOf(effects) - model.thresholds[isShape ? 'arrival' : moment],
    isOnlyShape: isShape && !(moment === 'secret' && inputs.place === 'hosted'),
    effects,
  };
}

/** A reason that adds less than this is not worth a person's time. */
const LEAST_EFFECT = 0.4;

/** What a person can check of a score, the heaviest first. */
export function reasonsFor({ effects }: PageScore): Reason[] {
  const present = effects.filter(isPresent);
  const isClaim = sumOf(present, REASONS.claim) > 0;
  return (Object.keys(REASONS) as Reason[])
    .map((reason) => ({ reason, weight: sumOf(present, REASONS[reason]) }))
    .filter(({ reason, weight }) => weight >= LEAST_EFFECT && !(reason === 'brand' && isClaim))
    .sort((one, other) => other.weight - one.weight)
    .map(({ reason }) => reason);
}

/** The words that count against a page, the heaviest first. */
export function wordsAgainst({ effects }: PageScore): string[] {
  return effects.flatMap(({ feature }) => /^"(.*)"$/.exec(feature)?.[1] ?? []);
}
