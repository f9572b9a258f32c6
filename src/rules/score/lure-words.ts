import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';

/** A name that is two lures and nothing else: `verify-account.top`. */
export function lureWords({
  host,
  name,
  pieces,
}: ScoreEvidence): Found<'lure-words', { lure: string; otherLure: string }> {
  if (!host.listedSuffix || pieces.length !== 2 || pieces.some(({ kind }) => kind !== 'lure')) return null;
  const [lure = '', otherLure = ''] = pieces.map(({ start, end }) => name.letters.slice(start, end));
  return { id: 'lure-words', level: 'caution', part: 'host', lure, otherLure };
}
