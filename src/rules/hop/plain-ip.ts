import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

export function plainIp({ site, page }: HopEvidence): Found<'plain-ip'> {
  if (site?.host.kind !== 'ip') return null;
  if (site.standing === 'local') return { id: 'plain-ip', level: 'note', part: 'host', variant: 'local' };
  return { id: 'plain-ip', level: site.id === page?.site?.id ? 'note' : 'caution', part: 'host' };
}
