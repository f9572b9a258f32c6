import { LIGATURES } from '../../knowledge/sightings';
import { isStranger } from '../../knowledge/site';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';
import { imitationOf, type BrandImitation } from '../imitation';

/** Plain characters that pass for others: `1` for l, `0` for o, `rn` for m. */
export function lookalikeLetters({
  site,
  mentions,
}: HostEvidence): Found<'lookalike-letters', BrandImitation & { typed: string; meant: string }> {
  if (!isStranger(site)) return null;
  const mention = mentions.find(
    ({ disguise, clear, lure, place, token }) =>
      disguise === 'ascii' && (clear || lure !== null || (place === 'whole-label' && token.text.length >= 5)),
  );
  if (!mention) return null;
  const { reads, token } = mention;
  const at = Array.from(reads).findIndex((letter, index) => letter !== token.text[index]);
  const meant = token.text.charAt(at);
  const typed =
    LIGATURES.find(([pair, letter]) => letter === meant && reads.startsWith(pair, at))?.[0] ??
    reads.charAt(at);
  // An i for an l can be another language's spelling; a digit or a pair of letters can't.
  const unmistakable = mention.clear && mention.apart && /^(?:\d|rn|vv)$/.test(typed);
  return {
    id: 'lookalike-letters',
    level: unmistakable ? 'danger' : 'caution',
    ...imitationOf(mention),
    typed,
    meant,
  };
}
