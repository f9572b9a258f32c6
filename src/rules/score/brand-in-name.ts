import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand with other words, in a name whose score warns. */
export function brandInName({ suspect }: ScoreEvidence): Found<'brand-in-name', BrandImitation> {
  if (!suspect) return null;
  return { id: 'brand-in-name', level: 'caution', ...imitationOf(suspect) };
}
