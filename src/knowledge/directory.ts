import { firstLabel, lastTwoLabels, toUnicode } from '../url/host';
import { BRANDS, itemsOf, ownedBy, type Brand } from './brands';
import { mayContain } from './fuse-filter';
import { latinReading } from './lookalikes';
import { kindAt } from './services';
import type { Tables } from './tables';
import { once } from './once';
import { isWord } from './words';

/** The protected brands, and which of them owns a site. */
export interface Directory {
  readonly brands: readonly Brand[];
  readonly owners: ReadonlyMap<string, Brand>;
  /** The second label of each site that a person protects, such as `agency` in `acme.agency`. */
  readonly personalSuffixes: ReadonlySet<string>;
}

/** Shorter names are too often someone else's initials. */
const SHORTEST_DISTINCTIVE = 5;

function personalBrand(site: string, tables: Pick<Tables, 'words'>, reserved = false): Brand {
  const name = latinReading(toUnicode(firstLabel(site)));
  const distinctive = name.length >= SHORTEST_DISTINCTIVE && !isWord(name, tables);
  return {
    name: toUnicode(site),
    sector: 'personal',
    domains: site,
    reserved,
    [distinctive ? 'tokens' : 'ambiguousTokens']: name,
  };
}

export const builtInOwners = once((): ReadonlyMap<string, Brand> => {
  const owners = new Map<string, Brand>();
  BRANDS.forEach((brand) => ownedBy(brand).forEach((domain) => owners.set(domain, brand)));
  return owners;
});

function secondLabels(brands: readonly Brand[]): Set<string> {
  return new Set(brands.flatMap(({ domains }) => domains.split('.')[1] ?? []));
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
  tables: Pick<Tables, 'words' | 'members' | 'services'>,
  { protectedSites = [], learntSites = [] }: PersonalSites = {},
): Directory {
  const owners = new Map(builtInOwners());
  for (const [name, domains] of Object.entries(tables.members)) {
    const federation = BRANDS.find((brand) => brand.name === name);
    if (federation) for (const domain of domains) owners.set(domain, federation);
  }
  // Only sites that the person listed have their names reserved, since a much-visited site has fans who use its name.
  // Platform tenants are left out, since the firm also uses that name for a site of its own.
  const listed = new Set(protectedSites);
  const isReserved = (site: string): boolean =>
    listed.has(site) && kindAt(lastTwoLabels(site), tables.services) !== 'platform';
  const personal = [...new Set([...protectedSites, ...learntSites])]
    .filter((site) => !owners.has(site))
    .map((site) => personalBrand(site, tables, isReserved(site)));
  for (const brand of personal) owners.set(brand.domains, brand);
  const brands = personal.length > 0 ? [...BRANDS, ...personal] : BRANDS;
  return { brands, owners, personalSuffixes: secondLabels(personal) };
}

/** A directory in which the given site is the only protected brand. */
export function directoryOf(site: string, tables: Pick<Tables, 'words'>): Directory {
  const brand = personalBrand(site, tables);
  return { brands: [brand], owners: new Map([[site, brand]]), personalSuffixes: secondLabels([brand]) };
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
  { owners }: Directory,
  tables: Pick<Tables, 'established'>,
): Brand | undefined {
  const owner = owners.get(domain);
  if (owner || domain.at(-3) !== '.') return owner;
  const label = firstLabel(domain);
  const brand = owners.get(`${label}.com`);
  return brand && isDistinctive(label, brand) && mayContain(tables.established, domain) ? brand : undefined;
}
