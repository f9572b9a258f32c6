import { MAX_URL_LENGTH } from '../../url/limits';
import type { Link } from '../../url/link';
import type { Found } from '../finding';

/** Padding could hide anything in the part that isn't read, unless the link is only a large file to save. */
export function tooLong({ href, cut }: Link): Found<'too-long'> {
  if (!cut && href.length <= MAX_URL_LENGTH) return null;
  return { id: 'too-long', level: href.startsWith('data:') ? 'note' : 'caution', part: 'all' };
}
