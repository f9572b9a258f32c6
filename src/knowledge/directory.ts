import { toUnicode } from '../url/host';
import { BRANDS, ownedBy, type Brand } from './brands';
import { latinReading } from './lookalikes';
import type { Tables } from './tables';
import { isWord } from './words';

/** The protected brands, and which of them owns a site. */
export interface Directory {
  readonly brands: readonly Brand[];
  readonly owners: ReadonlyMap<string, Brand>;
}

/** Shorter names are too often someone else's initials. */
const SHORTEST_DISTINCTIVE = 5;

function personalBrand(site: string, tables: Pick<Tables, 'words'>): Brand {
  const name = latinReading(toUnicode(site.slice(0, site.indexOf('.'))));
  const distinctive = name.length >= SHORTEST_DISTINCTIVE && !isWord(name, tables);
  return { name: site, sector: 'personal', domains: site, [distinctive ? 'tokens' : 'plainTokens']: name };
}

const BUILT_IN_OWNERS = new Map<string, Brand>();

/** Worked out once, when first asked for. */
export function builtInOwners(): ReadonlyMap<string, Brand> {
  if (BUILT_IN_OWNERS.size === 0)
    BRANDS.forEach((brand) => ownedBy(brand).forEach((domain) => BUILT_IN_OWNERS.set(domain, brand)));
  return BUILT_IN_OWNERS;
}

/** The built-in brands, and a person's own sites, which are registrable domains or tenants of a shared one. */
export function buildDirectory(
  tables: Pick<Tables, 'words' | 'members'>,
  personalSites: readonly string[] = [],
): Directory {
  const owners = new Map(builtInOwners());
  for (const [name, domains] of Object.entries(tables.members)) {
    const federation = BRANDS.find((brand) => brand.name === name);
    if (federation) for (const domain of domains) owners.set(domain, federation);
  }
  const personal = [...new Set(personalSites)]
    .filter((site) => !owners.has(site))
    .map((site) => personalBrand(site, tables));
  for (const brand of personal) owners.set(brand.domains, brand);
  return { brands: personal.length > 0 ? [...BRANDS, ...personal] : BRANDS, owners };
}
