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
 * Whether a host clearly uses the name of a site that the person has listed: as its whole name or, if that name is no
 * ordinary word, beside other words. One typo still counts.
 */
export function usesReservedName(
  { token, edits, makesWords, apart, alone, place }: Mention,
  { standing }: Site,
): boolean {
  if (!token.brand.reserved || edits > 1 || makesWords) return false;
  // The exact name as a whole label on free hosting is probably the firm's own account.
  if (standing === 'open' && alone && edits === 0) return false;
  const isSeen = apart || (edits === 0 && token.text.length >= SHORTEST_GLUED);
  return place === 'whole-label' || (isSeen && !token.ambiguous);
}

export function imitationOf({ token, written }: Pick<Mention, 'token' | 'written'>): BrandImitation {
  const domain = domainFor(token.brand, token.text);
  return { part: 'host', imitates: domain && toUnicode(domain), brand: token.brand.name, written };
}
