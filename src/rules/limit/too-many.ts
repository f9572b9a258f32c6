import type { Found } from '../finding';

/** Far more URLs than any honest link holds. Each is judged against all of the text, so their number must be bounded. */
export const MOST_URLS = 100;

/** Called for each URL that a link leads to or carries. `count` is how many came before. */
export function tooMany(count: number): Found<'too-many'> {
  return count >= MOST_URLS ? { id: 'too-many', level: 'caution', part: 'all' } : null;
}
