import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';
import { hasOwnUserinfo } from './userinfo-host';

export function passwordInLink(hop: HopEvidence): Found<'password-in-link'> {
  if (!hop.address.url.password || !hasOwnUserinfo(hop)) return null;
  const ownSite = hop.site !== null && hop.site.id === hop.page?.site?.id;
  return { id: 'password-in-link', level: ownSite ? 'note' : 'caution', part: 'password' };
}
