import type { Found } from '../finding';

/** Whereto couldn't look, which is not the same as finding nothing. */
export function notChecked(variant: 'damaged'): NonNullable<Found<'not-checked'>> {
  return { id: 'not-checked', level: 'note', part: 'all', variant };
}
