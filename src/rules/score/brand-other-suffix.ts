import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A distinctive name under a suffix that its brand isn't known to use. */
export function brandOtherSuffix({
  suspect,
  name,
}: ScoreEvidence): Found<'brand-other-suffix', BrandImitation & { suffix: string }> {
  if (suspect?.place !== 'whole-label') return null;
  const imitation = imitationOf(suspect);
  if (imitation.imitates?.endsWith(`.${name.suffix}`)) return null;
  return { id: 'brand-other-suffix', level: 'caution', ...imitation, suffix: name.suffix };
}
