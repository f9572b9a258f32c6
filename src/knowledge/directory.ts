import { toUnicode } from '../url/host';
import { BRANDS, type Brand } from './brands';
import { latinReading } from './lookalikes';
import { isWord } from './words';

/** The protected brands, arranged for look-up. */
export interface Directory {
  readonly owners: ReadonlyMap<string, Brand>;
  readonly families: readonly Brand[];
  readonly brands: readonly Brand[];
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

function arrange(brands: readonly Brand[]): Directory {
  const owners = new Map<string, Brand>();
  for (const brand of brands) for (const domain of brand.domains.split(' ')) owners.set(domain, brand);
  return { owners, families: brands.filter((brand) => brand.family), brands };
}

let builtIn: Directory | undefined;

/** The built-in brands, and a person's own sites, which are given as registrable domains. */
export function buildDirectory(personalSites: readonly string[] = []): Directory {
  const { owners } = (builtIn ??= arrange(BRANDS));
  const personal = [...new Set(personalSites)].filter((domain) => !owners.has(domain)).map(personalBrand);
  return personal.length > 0 ? arrange([...BRANDS, ...personal]) : builtIn;
}

export function ownerOf(domain: string, { owners, families }: Directory): Brand | null {
  // A member's name is the federation's, a hyphen and a place.
  return (
    owners.get(domain) ??
    (domain.includes('-') ? families.find(({ family }) => family?.test(domain)) : null) ??
    null
  );
}
