import type { Hider } from '../../knowledge/hiders';
import { hiderOf, type Hop } from '../../unwrap/hop';
import type { Found } from '../finding';

export function hiddenDestination(hop: Hop): Found<'hidden-destination', { variant: Hider }> {
  const variant = hiderOf(hop);
  return variant && { id: 'hidden-destination', level: 'note', part: 'host', variant };
}
