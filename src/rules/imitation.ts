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

export function imitationOf({ token, written }: Mention): BrandImitation {
  const domain = domainFor(token.brand, token.text);
  return { part: 'host', imitates: domain && toUnicode(domain), brand: token.brand.name, written };
}
