import { readScheme, schemeOf } from '../../url/scheme';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

export function unusualPort({ address: { url } }: HopEvidence): Found<'unusual-port', { port: string }> {
  if (!url.port || Number(url.port) === readScheme(schemeOf(url)).defaultPort) return null;
  return { id: 'unusual-port', level: 'note', part: 'port', port: url.port };
}
