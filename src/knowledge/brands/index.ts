import { americas } from './americas';
import { asiaPacific } from './asia-pacific';
import type { BrandRow, Sector } from './brand';
import { crypto } from './crypto';
import { europe } from './europe';
import { japan } from './japan';
import { middleEastAfrica } from './middle-east-africa';
import { worldwide } from './worldwide';

export interface Brand extends BrandRow {
  /** `personal` is a site that the person protects, or visits often. */
  readonly sector: Sector | 'personal';
}

export const BRANDS: readonly Brand[] = [
  worldwide,
  crypto,
  americas,
  europe,
  japan,
  asiaPacific,
  middleEastAfrica,
].flatMap((table) =>
  Object.entries(table).flatMap(([sector, rows]) =>
    rows.map((row) => ({ sector: sector as Sector, ...row })),
  ),
);

export function sameOwner(one: Brand | null, other: Brand | null): boolean {
  return one !== null && other !== null && (one.owner ?? one.name) === (other.owner ?? other.name);
}

/** The domain to name in a warning about a token: the one that bears it, or else the best known. */
export function domainFor(brand: Brand, token: string): string {
  const domains = brand.domains.split(' ');
  return domains.find((domain) => domain.replaceAll('-', '').startsWith(`${token}.`)) ?? domains[0] ?? '';
}

export function usesSuffix({ domains }: Brand, suffix: string): boolean {
  return domains.split(' ').some((domain) => domain.slice(domain.indexOf('.') + 1) === suffix);
}

export function isWidelyUsed({ widelyUsed, sector }: Brand): boolean {
  return widelyUsed ?? (sector === 'cloud' || sector === 'social' || sector === 'games');
}
