import { firstLabel, lastTwoLabels, toUnicode } from '../url/host';
import { itemsOf, type Brand } from './brands';
import { mayContain } from './fuse-filter';
import { latinReading } from './lookalikes';
import { kindAt } from './services';
import { lookUp } from './sorted-list';
import type { BrandTables, Tables } from './tables';
import { isWord } from './words';

/** The protected brands, and which of them owns a site. */
export interface Directory {
  /** Null if only a person's own sites count. */
  readonly builtIn: BrandTables | null;
  readonly personal: readonly Brand[];
  readonly ownerOf: (domain: string) => Brand | undefined;
  /** The second label of each site that a person protects, such as `agency` in `acme.agency`. */
  readonly personalSuffixes: ReadonlySet<string>;
}

/** The brand that one of the compiled lists has for a key. */
export function listedBrand(
  tables: BrandTables,
  list: 'owners' | 'mailOwners' | 'outlines',
  key: string,
): Brand | undefined {
  const row = lookUp(tables[list], key);
  return row === undefined ? undefined : tables.brands[Number(row)];
}

/** Shorter names are too often someone else's initials. */
export const SHORTEST_DISTINCTIVE = 5;

/** Sites of one name make one brand, which is called after the first of them. `reserved` are those whose names are. */
function directoryWith(
  builtIn: BrandTables | null,
  sites: readonly string[],
  reserved: ReadonlySet<string>,
  tables: Pick<Tables, 'words'>,
): Directory {
  const byName = new Map<string, Brand>();
  for (const site of sites) {
    const name = latinReading(toUnicode(firstLabel(site)));
    const first = byName.get(name);
    const isDistinctive = name.length >= SHORTEST_DISTINCTIVE && !isWord(name, tables);
    byName.set(name, {
      name: first?.name ?? toUnicode(site),
      sector: 'personal',
      domains: first ? `${first.domains} ${site}` : site,
      reserved: first?.reserved ?? reserved.has(site),
      [isDistinctive ? 'tokens' : 'ambiguousTokens']: name,
    });
  }
  const personal = [...byName.values()];
  const owners = new Map(personal.flatMap((brand) => itemsOf(brand.domains).map((site) => [site, brand])));
  return {
    builtIn,
    personal,
    ownerOf: (domain) => (builtIn && listedBrand(builtIn, 'owners', domain)) ?? owners.get(domain),
    personalSuffixes: new Set(sites.flatMap((site) => site.split('.')[1] ?? [])),
  };
}

/** A person's own sites, as registrable domains or tenants of a shared one. */
export interface PersonalSites {
  /** Listed by the person, or by their organisation. */
  readonly protectedSites?: readonly string[];
  /** Those that they visit often. */
  readonly learntSites?: readonly string[];
}

/** The built-in brands, and a person's own sites. */
export function buildDirectory(
  tables: BrandTables & Pick<Tables, 'words' | 'services'>,
  { protectedSites = [], learntSites = [] }: PersonalSites = {},
): Directory {
  // Only sites that the person listed have their names reserved, since a much-visited site has fans who use its name.
  // Platform tenants are left out, since the firm also uses that name for a site of its own.
  const reserved = new Set(
    protectedSites.filter((site) => kindAt(lastTwoLabels(site), tables.services) !== 'platform'),
  );
  const sites = [...new Set([...reserved, ...protectedSites, ...learntSites])].filter(
    (site) => !listedBrand(tables, 'owners', site),
  );
  return directoryWith(tables, sites, reserved, tables);
}

/** A directory in which the given site is the only protected brand. */
export function directoryOf(site: string, tables: Pick<Tables, 'words'>): Directory {
  return directoryWith(null, [site], new Set(), tables);
}

/** Whether a label means the brand and nothing else, at least to this person. */
export function isDistinctive(label: string, { sector, tokens }: Brand): boolean {
  return sector === 'personal' || itemsOf(tokens?.replaceAll('-', '')).includes(label.replaceAll('-', ''));
}

/**
 * The brand that a reader takes a domain for: its owner, or the brand whose distinctive name it has under a country's
 * suffix. The table lists only some country sites. This says whom a link imitates, and never exempts one.
 */
export function brandNamedBy(
  domain: string,
  { ownerOf }: Directory,
  tables: Pick<Tables, 'established'>,
): Brand | undefined {
  const owner = ownerOf(domain);
  if (owner || domain.at(-3) !== '.') return owner;
  const label = firstLabel(domain);
  const brand = ownerOf(`${label}.com`);
  return brand && isDistinctive(label, brand) && mayContain(tables.established, domain) ? brand : undefined;
}
