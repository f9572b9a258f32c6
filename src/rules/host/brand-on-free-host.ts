import { ACCOUNT_HOSTING } from '../../knowledge/hosting';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand in a name that a hosting service gives to whoever asks. */
export function brandOnFreeHost({
  site,
  name,
  mentions,
}: HostEvidence): Found<'brand-on-free-host', BrandImitation & { service: string }> {
  if (site.standing !== 'open' || ACCOUNT_HOSTING.has(name.suffix)) return null;
  const mention = mentions.find(({ clear }) => clear);
  return mention
    ? { id: 'brand-on-free-host', level: 'caution', ...imitationOf(mention), service: name.suffix }
    : null;
}
