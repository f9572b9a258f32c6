import type { Brand } from './brands';
import type { FuseFilter } from './fuse-filter';
import type { LearntKinds } from './services';
import type { ServiceKind } from './services/table';
import type { SortedList } from './sorted-list';

/**
 * What `npm run train` computes from data. It is committed in assets/tables as two files:
 *
 * - `tables.bin` holds the large arrays and texts end to end, little-endian and in UTF-8, and is used as it lies.
 * - `tables.json` holds the short lists, and where each array is. With
 *   `"words": { "offset": 4096, "length": 100 }`, the words' filter is the 100 16-bit cells from byte 4096.
 */
export interface Tables extends BrandTables {
  /** The month of the newest report that training read, as `2025-07`. */
  readonly month: string;
  /** The sites that many people have visited for a long time. */
  readonly established: FuseFilter;
  /** Those of them whose names resemble a brand's, so that no lookalike is established by a chance hit. */
  readonly namesakes: SortedList;
  /** The most visited sites, with far fewer false positives than `established`. */
  readonly popular: FuseFilter;
  /** Words and personal names, each with its `WordKind`. */
  readonly words: FuseFilter;
  /** The services that the table in services/table.ts lacks. */
  readonly services: LearntKinds;
  readonly weights: Weights;
  readonly pages: PageModels;
}

/** What is compiled from the table of brands. */
export interface BrandTables {
  readonly brands: readonly Brand[];
  /** For each domain, and each closed suffix with its dot, the place of its owner in `brands`. */
  readonly owners: SortedList;
  /** Likewise for the domains that count only in email addresses. */
  readonly mailOwners: SortedList;
  /** The domains at which anyone can have a mailbox, and those of services that forward mail under an alias. */
  readonly mailboxes: SortedList;
  /** The place of a much imitated brand, by the `outlineOf` each of its tokens. */
  readonly outlines: SortedList;
  readonly chains: Chains;
}

/**
 * The brands' tokens by a few of their letters, as src/name/tokens.ts keys them. `first[key]` is a chain's first entry,
 * `next[entry]` the one after, and 0 ends it. An entry stands for the `nth` token of the brand at `row`, and has a bit for
 * each of its letters.
 */
export type Chains = Readonly<Record<'first' | 'next' | 'letterBits' | 'row' | 'nth', Uint32Array>>;

/** The fitted score of a page. src/page-score/score.ts says how it is worked out. */
export interface PageModel {
  /** For each feature: its weight, and its mean on honest pages. */
  readonly features: Readonly<Record<string, readonly number[]>>;
  readonly words: Readonly<Record<string, number>>;
  /** The sums from which it warns. */
  readonly thresholds: Readonly<Record<'arrival' | 'secret', number>>;
}

/** One model is for a `whole` page, and one for a page of which only the `title` and the like are known. */
export type PageModels = Readonly<Record<'whole' | 'title', PageModel>>;

/** The fitted score. src/score/score.ts says how it is worked out. */
export interface Weights {
  /** By the hash of a sparse feature, in steps of `WEIGHT_STEP`. */
  readonly sparse: Int8Array;
  /** How surprising a letter is after two others in honest names. */
  readonly surprise: Uint8Array;
  /** For each suffix: the log of how many honest sites use it, and what is taken off its scores. */
  readonly suffixes: ReadonlyMap<string, readonly number[]>;
  readonly network: Network;
}

export interface Network {
  /** The name of each input, in order, and its mean on honest sites. */
  readonly typical: Readonly<Record<string, number>>;
  /** For each input, a weight for each hidden unit; then the units' biases. */
  readonly hidden: Float32Array;
  /** A weight for each hidden unit and then a bias, which is set so that a score of 0 or more warns. */
  readonly output: Float32Array;
}

interface ByteRange {
  readonly offset: number;
  readonly length: number;
}

type FilterName = 'established' | 'popular' | 'words';
type TextName = 'brands' | 'owners' | 'mailOwners' | 'mailboxes' | 'outlines' | 'namesakes';

/** The content of `tables.json`. */
export interface TableIndex {
  /** Of `tables.bin`, in base64. */
  readonly sha256: string;
  readonly month: string;
  readonly filters: Readonly<Record<FilterName, ByteRange & Omit<FuseFilter, 'cells'>>>;
  readonly arrays: Readonly<Record<'sparse' | 'surprise' | 'hidden' | 'output' | keyof Chains, ByteRange>>;
  /** `brands` is JSON. */
  readonly texts: Readonly<Record<TextName, ByteRange>>;
  readonly services: Readonly<Partial<Record<ServiceKind, readonly string[]>>>;
  readonly suffixes: Readonly<Record<string, readonly number[]>>;
  readonly typical: Network['typical'];
  readonly pages: PageModels;
}

/** Throws if the bytes don't match the index's checksum, since a damaged table would silently let bad links pass. */
export async function readTables(index: TableIndex, bytes: ArrayBuffer): Promise<Tables> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (btoa(String.fromCharCode(...digest)) !== index.sha256)
    throw new Error('tables.bin is damaged: its checksum is not the one in tables.json.');
  return tablesIn(index, bytes);
}

export function tablesIn(index: TableIndex, bytes: ArrayBuffer): Tables {
  type View<Array> = new (buffer: ArrayBuffer, offset: number, length: number) => Array;
  const view = <Array>(Type: View<Array>, { offset, length }: ByteRange): Array =>
    new Type(bytes, offset, length);
  const filter = (name: FilterName): FuseFilter => {
    const { cellBits, segmentLength, seed, ...place } = index.filters[name];
    return {
      cells: cellBits === 8 ? view(Uint8Array, place) : view(Uint16Array, place),
      cellBits,
      segmentLength,
      seed,
    };
  };
  const text = (name: TextName): string => new TextDecoder().decode(view(Uint8Array, index.texts[name]));
  const chain = (name: keyof Chains): Uint32Array => view(Uint32Array, index.arrays[name]);
  const services = new Map<string, ServiceKind>();
  for (const [service, hosts] of Object.entries(index.services))
    for (const host of hosts) services.set(host, service as ServiceKind);
  const { arrays, suffixes, typical, pages, month } = index;
  return {
    month,
    established: filter('established'),
    popular: filter('popular'),
    words: filter('words'),
    services,
    namesakes: text('namesakes'),
    brands: JSON.parse(text('brands')) as Brand[],
    owners: text('owners'),
    mailOwners: text('mailOwners'),
    mailboxes: text('mailboxes'),
    outlines: text('outlines'),
    chains: {
      first: chain('first'),
      next: chain('next'),
      letterBits: chain('letterBits'),
      row: chain('row'),
      nth: chain('nth'),
    },
    pages,
    weights: {
      sparse: view(Int8Array, arrays.sparse),
      surprise: view(Uint8Array, arrays.surprise),
      suffixes: new Map(Object.entries(suffixes)),
      network: {
        typical,
        hidden: view(Float32Array, arrays.hidden),
        output: view(Float32Array, arrays.output),
      },
    },
  };
}
