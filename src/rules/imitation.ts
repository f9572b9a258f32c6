import { domainFor } from '../knowledge/brands';
import type { Mention } from '../score/mentions';
import type { Imitation } from './finding';

export interface BrandImitation extends Imitation {
  readonly part: 'host';
  readonly brand: string;
  /** The characters of the host that stand for the brand. */
  readonly written: string;
}

export function imitationOf({ token, written }: Mention): BrandImitation {
  return { part: 'host', imitates: domainFor(token.brand, token.text), brand: token.brand.name, written };
}
