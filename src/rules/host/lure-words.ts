import { isFiller, isLure, isPrize } from '../../knowledge/lures';
import { isThrowawaySuffix } from '../../knowledge/suffixes';
import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

/** A name with no brand, made of two lures or more, where names cost nothing: `secure-login.top`, `nft-giveaway.web.app`. */
export function lureWords({
  site,
  name: { words, suffix, labelStart },
}: HostEvidence): Found<'lure-words', { lure: string; otherLure: string }> {
  if (words.length < 2) return null;
  const cheap = site.standing === 'open' || (site.standing === 'unknown' && isThrowawaySuffix(suffix));
  if (!cheap) return null;
  const label = words.filter(({ start }) => start >= labelStart).map(({ text }) => text.replace(/\d+$/, ''));
  const sector = label.some(isPrize) ? 'crypto' : undefined;
  const [lure, otherLure] = new Set(label.filter((word) => isLure(word, sector)));
  const others = label.filter((word) => word !== '' && !isLure(word, sector) && !isFiller(word));
  return lure && otherLure && others.length <= 1
    ? { id: 'lure-words', level: 'caution', part: 'host', lure, otherLure }
    : null;
}
