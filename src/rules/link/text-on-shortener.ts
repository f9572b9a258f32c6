import { levelOfClaim } from '../../claims/levels';
import { destinationOf } from '../../unwrap/hop';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** The text names a site, and the link goes through a service that hides whether it ends there. */
export function textOnShortener({
  falseClaim,
  last,
  page,
}: LinkEvidence): Found<'text-on-shortener', Imitation> {
  if (!falseClaim || destinationOf(last, page) !== 'hidden') return null;
  return {
    id: 'text-on-shortener',
    level: levelOfClaim(falseClaim, last, page),
    part: 'host',
    imitates: falseClaim.readsAs.id,
  };
}
