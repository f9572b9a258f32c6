import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';
import { scamLikePage, type Reasons } from './scam-like-page';

/** The page's score warns at a field that asks for a password or a code. */
export function falseSignIn(evidence: PageEvidence): Found<'false-sign-in', Reasons> {
  const found = evidence.asks === 'password' || evidence.asks === 'code' ? scamLikePage(evidence) : null;
  return found && { ...found, id: 'false-sign-in' };
}
