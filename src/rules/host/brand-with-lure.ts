import { isStranger } from '../../knowledge/site';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand beside a word such as "login" or "verify". */
export function brandWithLure({
  site,
  mentions,
}: HostEvidence): Found<'brand-with-lure', BrandImitation & { lure: string }> {
  if (!isStranger(site)) return null;
  for (const mention of mentions) {
    const { lure, clear, apart } = mention;
    if (lure !== null && (clear || apart))
      return { id: 'brand-with-lure', level: 'caution', ...imitationOf(mention), lure };
  }
  return null;
}
