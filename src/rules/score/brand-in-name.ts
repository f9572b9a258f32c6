import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand with other words, where no honest site would have it: a wallet's name, or a bank's under a throwaway suffix. */
export function brandInName({ suspect }: ScoreEvidence): Found<'brand-in-name', BrandImitation> {
  if (!suspect) return null;
  return { id: 'brand-in-name', level: 'caution', ...imitationOf(suspect) };
}
