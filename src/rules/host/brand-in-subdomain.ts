import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand in front of a site that nobody vouches for. */
export function brandInSubdomain({
  site,
  mentions,
}: HostEvidence): Found<'brand-in-subdomain', BrandImitation> {
  if (site.standing !== 'unknown') return null;
  const mention = mentions.find(({ clear, place }) => clear && place === 'subdomain');
  return mention ? { id: 'brand-in-subdomain', level: 'caution', ...imitationOf(mention) } : null;
}
