import type { LinkEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

/** The text names a site, and the link runs a script or holds its own content. */
export function scriptLink({ falseClaim, last }: LinkEvidence): Found<'script-link', Imitation> {
  if (!falseClaim || !/^(?:javascript|data):$/.test(last.address.url.protocol)) return null;
  return { id: 'script-link', level: 'caution', part: 'scheme', imitates: falseClaim.readsAs.id };
}
