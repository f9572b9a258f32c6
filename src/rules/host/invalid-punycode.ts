import { decodeLabel } from '../../url/host';
import type { Found } from '../finding';

/** A label that claims to be an international name and isn't. Chromium opens such hosts; other parsers refuse them. */
export function invalidPunycode({ host }: { host: { hostname: string } }): Found<'invalid-punycode'> {
  const broken =
    host.hostname.includes('xn--') && host.hostname.split('.').some((label) => decodeLabel(label) === null);
  return broken ? { id: 'invalid-punycode', level: 'caution', part: 'host' } : null;
}
