import type { HostEvidence } from '../evidence';
import type { Found } from '../finding';

export function internationalHost({
  host,
}: Pick<HostEvidence, 'host'>): Found<'international-host', { unicode: string }> {
  if (host.unicode === host.hostname) return null;
  return { id: 'international-host', level: 'note', part: 'host', unicode: host.unicode };
}
