import { toUnicode } from '../url/host';
import { BRANDS, type Brand } from './brands';
import { latinReading } from './confusables';
import { indexTokens, type TokenIndex } from './tokens';
import { isWord } from './words';

/** The protected brands, arranged for look-up. */
export interface Directory {
  readonly owners: ReadonlyMap<string, Brand>;
  readonly families: readonly Brand[];
  readonly tokens: TokenIndex;
}

/** Shorter names are too often someone else's initials. */
const SHORTEST_DISTINCTIVE = 5;

function personalBrand(domain: string): Brand {
  const name = latinReading(toUnicode(domain.slice(0, domain.indexOf('.'))));
  const distinctive = name.length >= SHORTEST_DISTINCTIVE && !isWord(name);
  return {
    name: domain,
    sector: 'personal',
    domains: domain,
    [distinctive ? 'tokens' : 'plainTokens']: name,
  };
}

/** The built-in brands, and a person's own sites, which are given as registrable domains. */
export function buildDirectory(personalSites: readonly string[] = []): Directory {
  const owners = new Map<string, Brand>();
  for (const brand of BRANDS) for (const domain of brand.domains.split(' ')) owners.set(domain, brand);
  const personal = [...new Set(personalSites)].filter((domain) => !owners.has(domain)).map(personalBrand);
  for (const brand of personal) owners.set(brand.domains, brand);
  return {
    owners,
    families: BRANDS.filter((brand) => brand.family),
    tokens: indexTokens([...BRANDS, ...personal]),
  };
}

export function ownerOf(domain: string, { owners, families }: Directory): Brand | null {
  return owners.get(domain) ?? families.find(({ family }) => family?.test(domain)) ?? null;
}
