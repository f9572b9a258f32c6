import { domainFor } from '../../knowledge/brands';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/**
 * The link that led here named another site or a brand. A brand's name alone may be an article's topic, so it counts
 * only if a field asks for a secret.
 */
export function brokenPromise({
  brokenPromise: promise,
  asks,
}: PageEvidence): Found<'broken-promise', { brand?: string; imitates: string | undefined }> {
  if (!promise || (promise.kind === 'name' && !asks)) return null;
  const { kind, brand, site, isGrave } = promise;
  return {
    id: 'broken-promise',
    level: isGrave ? 'danger' : 'caution',
    part: 'host',
    variant: kind === 'address' ? 'address' : 'brand',
    ...(brand && { brand: brand.name }),
    imitates: site ?? (brand ? domainFor(brand, '') : undefined),
  };
}
