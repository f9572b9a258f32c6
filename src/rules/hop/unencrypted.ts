import { readScheme, schemeOf } from '../../url/scheme';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

export function unencrypted({ address: { url } }: HopEvidence): Found<'unencrypted'> {
  if (url.protocol === 'https:' || readScheme(schemeOf(url)).encrypted !== false) return null;
  return { id: 'unencrypted', level: 'note', part: 'scheme' };
}
