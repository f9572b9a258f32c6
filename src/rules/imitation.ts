import { domainFor } from '../knowledge/brands';
import type { Site } from '../knowledge/site';
import type { Mention } from '../name/analysis';
import { SHORTEST_GLUED } from '../name/tokens';
import { toUnicode } from '../url/host';

export interface BrandImitation {
  readonly part: 'host';
  readonly brand: string;
  /** The brand's real site, where there is evidence of one. */
  readonly imitates: string | undefined;
  /** The characters of the host that stand for the brand. */
  readonly written: string;
}

/**
 * Whether a name plainly uses that of a site which the person has listed: as the whole name, or, if it is no ordinary
 * word, beside other words. One slip doesn't hide it.
 */
export function usesReservedName(
  { token, edits, makesWords, apart, alone, place }: Mention,
  { standing }: Site,
): boolean {
  if (!token.brand.reserved || edits > 1 || makesWords) return false;
  // A firm opens its accounts with hosting services under its own name.
  if (standing === 'open' && alone && edits === 0) return false;
  const isSeen = apart || (edits === 0 && token.text.length >= SHORTEST_GLUED);
  return place === 'whole-label' || (isSeen && !token.ambiguous);
}

export function imitationOf({ token, written }: Mention): BrandImitation {
  const domain = domainFor(token.brand, token.text);
  return { part: 'host', imitates: domain && toUnicode(domain), brand: token.brand.name, written };
}
