import { reasonsFor } from '../../page-score/score';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';
import { scamLikePage, type Reasons } from './scam-like-page';

/** The page's score warns, and its site's name weighs most. */
export function doubtfulName(evidence: PageEvidence): Found<'doubtful-name', Reasons> {
  const found =
    evidence.score && reasonsFor(evidence.score)[0] === 'name' ? scamLikePage(evidence, 'name') : null;
  return found && { ...found, id: 'doubtful-name' };
}
