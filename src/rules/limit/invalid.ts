import type { Address, InvalidReason } from '../../url/address';
import type { Found } from '../finding';

/** The browser can't open it, so it deceives nobody. */
export function invalid(address: Address): Found<'invalid', { variant: InvalidReason }> {
  return address.url ? null : { id: 'invalid', level: 'note', part: 'all', variant: address.reason };
}
