import { domainFor, sameOwner } from '../../knowledge/brands';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';

/** Learners copy well-known pages for practice, and say so. */
const COPY = /clone|replica/i;

/** The page calls itself a brand. It is a danger if its address, or the link that led here, passes for the same one. */
export function posingPage({
  url,
  facts,
  identity,
  imitated,
  brokenPromise,
}: PageEvidence): Found<'posing-page', { brand: string; imitates: string | undefined }> {
  if (!identity?.isClaim) return null;
  const { brand, name, source } = identity;
  const isCopy = COPY.test(`${url.hostname} ${url.pathname} ${facts?.title}`);
  const isBorneOut =
    sameOwner(brand, brokenPromise?.brand ?? null) ||
    (!isCopy && imitated.some((other) => sameOwner(brand, other)));
  return {
    id: 'posing-page',
    level: isBorneOut ? 'danger' : 'caution',
    part: 'host',
    variant: source,
    brand: brand.name,
    imitates: domainFor(brand, name),
  };
}
