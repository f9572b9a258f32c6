import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand in front of a site that nobody vouches for. */
export function brandInSubdomain({ suspect }: ScoreEvidence): Found<'brand-in-subdomain', BrandImitation> {
  if (suspect?.place !== 'subdomain') return null;
  return { id: 'brand-in-subdomain', level: 'caution', ...imitationOf(suspect) };
}
