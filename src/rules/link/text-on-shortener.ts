import { isEndHidden, levelOfClaim } from '../../claims/levels';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** The text names a site, and the link goes through a service that hides whether it ends there. */
export function textOnShortener({
  falseClaim,
  last,
  page,
}: LinkEvidence): Found<'text-on-shortener', Imitation> {
  if (!falseClaim || !isEndHidden(last, page)) return null;
  return {
    id: 'text-on-shortener',
    level: levelOfClaim(falseClaim, last, page),
    part: 'host',
    imitates: falseClaim.readsAs.id,
  };
}
