import { mayContain } from '../knowledge/fuse-filter';
import { isListed } from '../knowledge/sorted-list';
import { analyseName, type Vocabulary } from './analysis';
import { chosenName } from './chosen-name';
import type { TokenIndex } from './tokens';

/** Whether a site's own name holds a built-in brand, other than a short or everyday one among other letters. */
export function resemblesBrand(id: string, tables: Vocabulary & TokenIndex): boolean {
  const { mention } = analyseName(chosenName({ hostname: id }, { id }), [tables], tables);
  return mention !== null && (mention.apart || !mention.token.ambiguous);
}

/** Anyone can search for a name that passes the filter by chance, so one that resembles a brand must also be listed. */
export function isEstablished(id: string, tables: Vocabulary & TokenIndex): boolean {
  return (
    mayContain(tables.established, id) && (isListed(tables.namesakes, id) || !resemblesBrand(id, tables))
  );
}
