import type { ScoreEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand in a name that a hosting service gives to whoever asks. */
export function brandOnFreeHost({
  suspect,
  site,
  name,
}: ScoreEvidence): Found<'brand-on-free-host', BrandImitation & { service: string }> {
  if (!suspect || site.standing !== 'open') return null;
  return { id: 'brand-on-free-host', level: 'caution', ...imitationOf(suspect), service: name.suffix };
}
