import { createValueOpener, type ValueTree } from '../../unwrap/value-tree';
import type { Entry } from '../../unwrap/values';
import type { Anatomy } from '../../url/anatomy';
import type { QueryPair } from '../../url/query';
import { readTimestamp } from '../../url/timestamp';
import type { ShownAddress } from './shown-address';

/** Past this many segments or pairs, a count stands for the rest. */
export const MOST_ITEMS = 100;

const ofPairs = (pairs: readonly QueryPair[] = []): Entry[] =>
  pairs.map(({ name, value }) => [name.decoded, value.decoded]);
const ofPieces = (pieces: readonly { decoded: string }[] = []): Entry[] =>
  pieces.map(({ decoded }) => ['', decoded]);

/** The values in each part of a URL. A `data:` URL is one value. */
function entriesIn(
  { scheme, path, query, fragment, route }: Anatomy,
  written: string,
): Record<Place, Entry[]> {
  return {
    query: ofPairs(query),
    routeQuery: ofPairs(route?.query),
    path: scheme?.read === 'data' ? [['', written.trim().replace(/#.*/s, '')]] : ofPieces(path?.segments),
    fragment: ofPieces(route?.segments ?? (fragment ? [fragment] : [])),
  };
}

type Place = 'query' | 'routeQuery' | 'path' | 'fragment';

/** Every pair of a URL, and those segments that hold something, opened within one budget. */
export function openValues({
  address,
  anatomy,
  original,
  unmasked,
  isRevealed,
}: ShownAddress): Record<Place, ValueTree[]> {
  const open = createValueOpener(isRevealed);
  const [shown, real] = [entriesIn(anatomy, address.written), entriesIn(unmasked(), original.written)];
  const treesAt = (place: Place): ValueTree[] =>
    shown[place]
      .slice(0, MOST_ITEMS)
      .map((entry, at) => open(entry, shown[place].length === real[place].length ? real[place][at] : entry));
  const holdsMore = ({ kind, shown }: ValueTree): boolean =>
    kind !== undefined || readTimestamp(shown) !== null;
  return {
    query: treesAt('query'),
    routeQuery: treesAt('routeQuery'),
    path: treesAt('path').filter(holdsMore),
    fragment: treesAt('fragment').filter(holdsMore),
  };
}
