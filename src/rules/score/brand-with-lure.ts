import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand beside a word such as "login" or "verify". */
export function brandWithLure({
  suspect,
}: ScoreEvidence): Found<'brand-with-lure', BrandImitation & { lure: string }> {
  if (!suspect?.lure) return null;
  return { id: 'brand-with-lure', level: 'caution', ...imitationOf(suspect), lure: suspect.lure };
}
