import { reasonsFor, wordsAgainst, type Reason } from '../../page-score/score';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

export interface Reasons {
  readonly reasons: readonly Reason[];
  /** The words that the reason `words` names. */
  readonly signs: readonly string[];
}

const MOST_TOLD = 3;

/** The page's score warns. The other rules that explain it build on this, and say the reason `told` in their own sentence. */
export function scamLikePage(
  { score, isAddressWarning }: PageEvidence,
  told?: Reason,
): Found<'scam-like-page', Reasons> {
  // Beside a warning about the address, only a claim tells a person more.
  if (!score || score.value < 0 || score.isOnlyShape || (isAddressWarning && told !== 'claim')) return null;
  const reasons = reasonsFor(score)
    .filter((reason) => reason !== told)
    .slice(0, MOST_TOLD - (told ? 1 : 0));
  return {
    id: 'scam-like-page',
    level: 'caution',
    part: 'host',
    reasons,
    signs: reasons.includes('words') ? wordsAgainst(score).slice(0, MOST_TOLD) : [],
  };
}
