import { slipBetween } from '../../score/spelling';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** A brand's name with a slip in it, or cut in two by a hyphen or a dot. */
export function misspelling({
  name,
  suspect,
}: HostEvidence): Found<'misspelling', BrandImitation & { typed: string; meant: string }> {
  if (!suspect) return null;
  const { edits, reads, token, start, place } = suspect;
  const found = {
    id: 'misspelling',
    level: 'caution',
    ...imitationOf(suspect),
    typed: '',
    meant: token.text,
  } as const;
  if (edits > 1) return { ...found, variant: 'several' };
  if (edits === 1) {
    const { slip, typed, meant } = slipBetween(reads, token.text);
    const variant =
      slip === 'neighbour' || slip === 'vowel' ? 'substitution' : slip === 'repetition' ? 'insertion' : slip;
    return { ...found, variant, typed, meant };
  }
  const words = place === 'whole-label' ? name.words.filter((word) => word.start >= start) : [];
  const written = words.map(({ text, after }, at) => (at > 0 ? after + text : text)).join('');
  return words.length > 1 && !found.imitates.startsWith(`${written}.`)
    ? { ...found, variant: 'split', written }
    : null;
}
