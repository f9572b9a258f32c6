import type { Forwarder } from '../../knowledge/services/table';
import { forwarderOf, type Hop } from '../../unwrap/hop';
import type { Found } from '../finding';

export function hiddenDestination(hop: Hop): Found<'hidden-destination', { variant: Forwarder }> {
  const variant = forwarderOf(hop);
  return variant && { id: 'hidden-destination', level: 'note', part: 'host', variant };
}
