import { domainFor } from '../knowledge/brands';
import type { Mention } from '../name/analysis';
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
export function usesReservedName({ token, edits, makesWords, apart, place }: Mention): boolean {
  if (!token.brand.reserved || edits > 1 || makesWords) return false;
  return place === 'whole-label' || (apart && !token.ambiguous);
}

export function imitationOf({ token, written }: Mention): BrandImitation {
  const domain = domainFor(token.brand, token.text);
  return { part: 'host', imitates: domain && toUnicode(domain), brand: token.brand.name, written };
}
