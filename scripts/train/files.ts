import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { FuseFilter } from '../../src/knowledge/fuse-filter';
import type { ServiceKind } from '../../src/knowledge/services/table';
import { readTables, type TableIndex, type Tables } from '../../src/knowledge/tables';

export const INDEX_FILE = 'assets/tables/tables.json';
export const BYTES_FILE = 'assets/tables/tables.bin';

/** The committed tables, as the extension loads them. */
export async function loadTables(): Promise<Tables> {
  const index = JSON.parse(readFileSync(INDEX_FILE, 'utf8')) as TableIndex;
  return readTables(index, new Uint8Array(readFileSync(BYTES_FILE)).buffer);
}

/** The reverse of `readTables`. */
export function packTables(tables: Tables): {
  index: TableIndex;
  bytes: Buffer;
} {
  const { established, popular, words, services, chains, weights, pages } = tables;
  let bytes = Buffer.alloc(0);
  const place = (array: ArrayBufferView & { length: number }): { offset: number; length: number } => {
    // A view of 32-bit numbers must start at a multiple of four bytes.
    const offset = Math.ceil(bytes.length / 4) * 4;
    bytes = Buffer.concat([
      bytes,
      Buffer.alloc(offset - bytes.length),
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength),
    ]);
    return { offset, length: array.length };
  };
  const filter = ({ cells, ...rest }: FuseFilter): TableIndex['filters']['words'] => ({
    ...place(cells),
    ...rest,
  });
  const hostsOf = (wanted: ServiceKind): string[] =>
    [...services].flatMap(([host, service]) => (service === wanted ? host : []));
  const { sparse, surprise, suffixes, network } = weights;
  const filters = { established: filter(established), popular: filter(popular), words: filter(words) };
  const arrays = {
    sparse: place(sparse),
    surprise: place(surprise),
    hidden: place(network.hidden),
    output: place(network.output),
    first: place(chains.first),
    next: place(chains.next),
    letterBits: place(chains.letterBits),
    row: place(chains.row),
    nth: place(chains.nth),
  };
  const texts = {
    brands: place(Buffer.from(JSON.stringify(tables.brands))),
    owners: place(Buffer.from(tables.owners)),
    mailOwners: place(Buffer.from(tables.mailOwners)),
    mailboxes: place(Buffer.from(tables.mailboxes)),
    outlines: place(Buffer.from(tables.outlines)),
    namesakes: place(Buffer.from(tables.namesakes)),
  };
  return {
    bytes,
    index: {
      sha256: createHash('sha256').update(bytes).digest('base64'),
      month: tables.month,
      filters,
      arrays,
      texts,
      services: {
        open: hostsOf('open'),
        shared: hostsOf('shared'),
        shortener: hostsOf('shortener'),
        tracker: hostsOf('tracker'),
      },
      suffixes: Object.fromEntries(suffixes),
      typical: network.typical,
      pages,
    },
  };
}
