import { domainFor, sameOwner } from '../../knowledge/brands';
import type { PageEvidence } from '../evidence';
import type { Found } from '../finding';
import { scamLikePage, type Reasons } from './scam-like-page';

/** Learners copy well-known pages for practice, and say so. */
const COPY = /clone|replica/i;

/**
 * The page's score warns, and it calls itself a brand. It is a danger if its address, or the link that led here, passes
 * for the same one.
 */
export function posingPage(
  evidence: PageEvidence,
): Found<'posing-page', Reasons & { brand: string; imitates: string | undefined }> {
  const { url, facts, claim, imitated, brokenPromise } = evidence;
  const found = scamLikePage(evidence, 'claim');
  if (!found || !claim) return null;
  const { brand, name, source } = claim;
  const isCopy = COPY.test(`${url.hostname} ${url.pathname} ${facts?.title}`);
  const isBorneOut =
    sameOwner(brand, brokenPromise?.brand ?? null) ||
    (!isCopy && claim.ownWords.length === 0 && imitated.some((other) => sameOwner(brand, other)));
  return {
    ...found,
    id: 'posing-page',
    level: isBorneOut ? 'danger' : 'caution',
    variant: source,
    brand: brand.name,
    imitates: domainFor(brand, name),
  };
}
