import { isTrackingParameter } from '../../knowledge/tracking';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

/** The most parameter names to list in the message. */
const MOST_NAMED = 6;

export function trackingParameters({
  address: { url },
}: HopEvidence): Found<'tracking-parameters', { names: string }> {
  if (!url.search) return null;
  const names = url.search.match(/(?<=[?&])[\w-]{1,40}(?==)/g)?.filter(isTrackingParameter) ?? [];
  if (names.length === 0) return null;
  return {
    id: 'tracking-parameters',
    level: 'note',
    part: 'query',
    names: [...new Set(names)].slice(0, MOST_NAMED).join(', '),
  };
}
