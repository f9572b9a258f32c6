import { domainFor } from '../../knowledge/brands';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/** About one in twenty honest little-known sites reaches this score, and few of those have such a title. */
const FAIR_SCORE = -4;

/**
 * The title mentions a brand, and the page has no name of its own. This warns if the host's score reaches `FAIR_SCORE`,
 * or if a field asks for a secret.
 */
export function brandInTitle({
  identity,
  score,
  asks,
}: PageEvidence): Found<'brand-in-title', { brand: string; imitates: string | undefined }> {
  if (!identity || (!asks && score < FAIR_SCORE)) return null;
  const { brand, name } = identity;
  return {
    id: 'brand-in-title',
    level: 'caution',
    part: 'host',
    brand: brand.name,
    imitates: domainFor(brand, name),
  };
}
