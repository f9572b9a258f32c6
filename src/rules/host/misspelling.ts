import { isStranger } from '../../knowledge/site';
import { slipBetween } from '../../knowledge/spelling';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand's name with a slip in it, or cut in two by a hyphen or a dot. */
export function misspelling({
  site,
  name,
  mentions,
}: HostEvidence): Found<'misspelling', BrandImitation & { typed: string; meant: string }> {
  if (!isStranger(site)) return null;
  for (const mention of mentions) {
    const { clear, edits, reads, token, start, end, place } = mention;
    if (!clear) continue;
    const found = {
      id: 'misspelling',
      level: 'caution',
      ...imitationOf(mention),
      typed: '',
      meant: token.text,
    } as const;
    if (edits > 1) return { ...found, variant: 'several' };
    if (edits === 1) {
      const { slip, typed, meant } = slipBetween(reads, token.text);
      const variant =
        slip === 'neighbour' || slip === 'vowel'
          ? 'substitution'
          : slip === 'repetition'
            ? 'insertion'
            : slip;
      return { ...found, variant, typed, meant };
    }
    const words = name.words.filter((word) => word.start >= start && word.end <= end);
    const written = words.map(({ text, after }, at) => (at > 0 ? after + text : text)).join('');
    if (place === 'whole-label' && words.length > 1 && !token.brand.domains.includes(written)) {
      return { ...found, variant: 'split', written };
    }
  }
  return null;
}
