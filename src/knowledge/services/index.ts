import { MAX_HOST_LENGTH } from '../../url/host';
import { setOf } from '../set-of';
import { SERVICE_ROWS, type Forwarder, type Service, type ServiceKind } from './table';

/** The kinds that training has found, by host. */
export type LearntKinds = ReadonlyMap<string, ServiceKind>;

export const LISTED_SERVICES = new Map(
  SERVICE_ROWS.flatMap((row) => Array.from(setOf(row.hosts), (host) => [host, row] as const)),
);

const NO_SERVICE: Service = {};

/** The row of a host, or of the nearest domain above it that has one. */
export function serviceAt(hostname: string): Service {
  // Only the end can match, and a padded host would make the search slow.
  const end = hostname.slice(-MAX_HOST_LENGTH);
  for (let start = 0, dot = end.indexOf('.'); dot >= 0; start = dot + 1, dot = end.indexOf('.', start)) {
    const row = LISTED_SERVICES.get(end.slice(start));
    if (row && (row.only?.test(end) ?? true)) return row;
  }
  return NO_SERVICE;
}

/** The kind of service at exactly this name. */
export function kindAt(name: string, learnt: LearntKinds): ServiceKind | undefined {
  // Blogger answers under some seventy national suffixes, which the Public Suffix List no longer has.
  return LISTED_SERVICES.get(name)?.kind ?? (name.startsWith('blogspot.') ? 'open' : learnt.get(name));
}

export function forwarderAt(domain: string, learnt: LearntKinds): Forwarder | null {
  const kind = kindAt(domain, learnt);
  return kind === 'shortener' || kind === 'tracker' || kind === 'gateway' ? kind : null;
}
