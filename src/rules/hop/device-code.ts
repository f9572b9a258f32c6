import { isAccountPage } from '../../knowledge/consent';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** A real page at which a code signs another device in. Manuals link to it, and so do scams that supply the code by mail. */
export function deviceCode({ address: { url }, site, inMail }: HopEvidence): Found<'device-code'> {
  return isAccountPage('deviceCode', site, url)
    ? { id: 'device-code', level: inMail ? 'caution' : 'note', part: 'path' }
    : null;
}
