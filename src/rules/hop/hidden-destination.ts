import { isTrackerPath, type Hider } from '../../knowledge/hiders';
import type { Hop } from '../evidence';
import type { Found } from '../finding';

export function hiderOf({ site, wrapper, address: { url } }: Hop): Hider | null {
  if (!site || wrapper || (url.pathname === '/' && !url.search)) return null;
  return site.hider ?? (isTrackerPath(url) ? 'tracker' : null);
}

export function hiddenDestination(hop: Hop): Found<'hidden-destination', { variant: Hider }> {
  const variant = hiderOf(hop);
  return variant && { id: 'hidden-destination', level: 'note', part: 'host', variant };
}
