import { isCountrySuffix } from '../../knowledge/suffixes';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A distinctive name under a suffix that its brand isn't known to use. Country sites are mostly the brand's own. */
export function brandOtherSuffix({
  site,
  name,
  mentions,
}: HostEvidence): Found<'brand-other-suffix', BrandImitation & { suffix: string }> {
  if (site.standing !== 'unknown' || isCountrySuffix(name.suffix)) return null;
  const mention = mentions.find(({ clear, place, edits }) => clear && place === 'whole-label' && edits === 0);
  return mention
    ? { id: 'brand-other-suffix', level: 'caution', ...imitationOf(mention), suffix: name.suffix }
    : null;
}
