import { isAccountPage } from '../../knowledge/consent';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** A URL of another site in a parameter. Only the server knows whether it forwards there. */
export function mayForward({
  address,
  carried,
  site,
}: HopEvidence): Found<'may-forward', { target: string }> {
  // A consent page's scopes are written as URLs.
  if (isAccountPage('consent', site, address.url)) return null;
  const other = carried.find((candidate) => candidate.site?.id !== site?.id);
  return other?.site ? { id: 'may-forward', level: 'note', part: other.part, target: other.site.id } : null;
}
