import type { Found } from '../finding';

/** Real mail picks up three or four wrappers. */
const MAX_DEPTH = 10;

/** Called for a URL that holds yet another. `depth` counts the layers already opened. */
export function tooDeep(depth: number): Found<'too-deep'> {
  return depth >= MAX_DEPTH ? { id: 'too-deep', level: 'caution', part: 'all' } : null;
}
