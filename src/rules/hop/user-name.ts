import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';
import { hasOwnUserinfo } from './userinfo-host';

export function userName(hop: HopEvidence): Found<'user-name'> {
  return !hop.address.url.password && hasOwnUserinfo(hop)
    ? { id: 'user-name', level: 'note', part: 'username' }
    : null;
}
