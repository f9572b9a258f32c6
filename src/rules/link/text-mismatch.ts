import { isEndHidden, levelOfClaim } from '../../claims/levels';
import { destinationOf } from '../../unwrap/hop';
import { siteOf } from '../../url/host';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** The text names one site, and the link goes to another, or may forward to one. */
export function textMismatch({
  falseClaim,
  forwardedClaim,
  last,
  page,
}: LinkEvidence): Found<'text-mismatch', Imitation & { target?: string }> {
  if (!last.site || destinationOf(last, page) === 'hidden') return null;
  const found = { id: 'text-mismatch', part: 'host' } as const;
  if (falseClaim && !isEndHidden(last, page)) {
    const { readsAs } = falseClaim;
    const imitates = siteOf(readsAs.host) === siteOf(last.site.host) ? readsAs.host.hostname : readsAs.id;
    return { ...found, level: levelOfClaim(falseClaim, last, page), imitates };
  }
  return (
    forwardedClaim && {
      ...found,
      level: 'caution',
      variant: 'forwards',
      imitates: forwardedClaim.claim.readsAs.id,
      target: forwardedClaim.stranger.id,
    }
  );
}
