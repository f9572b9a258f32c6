import { sameOwner } from '../../knowledge/brands';
import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';
import { hiderOf } from '../../unwrap/hop';

/** The text names a site, and the link goes through a service that hides whether it ends there. */
export function textOnShortener({
  falseClaim,
  last,
  page,
}: LinkEvidence): Found<'text-on-shortener', Imitation> {
  const hider = falseClaim && hiderOf(last);
  if (!falseClaim || !hider) return null;
  const { readsAs } = falseClaim;
  const addedForTheReader =
    hider === 'gateway' || sameOwner(page?.site?.brand ?? null, last.site?.landlord ?? null);
  const level = readsAs.brand && !addedForTheReader ? 'caution' : 'note';
  return { id: 'text-on-shortener', level, part: 'host', imitates: readsAs.id };
}
