import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/** Whoever has a wallet's recovery phrase or private key has its money, and no honest web page needs it. */
export function recoveryPhrase({ asks }: PageEvidence): Found<'recovery-phrase'> {
  return asks === 'phrase' ? { id: 'recovery-phrase', level: 'caution', part: 'host' } : null;
}
