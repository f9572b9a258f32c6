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
  /** Warn about any stranger's site that uses this name, whatever its score. */
  readonly reserved?: boolean;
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
    rows.map((row) => Object.assign(row, { sector: sector as Sector })),
  ),
);

/** Whether two brands are the same, or belong to one company. */
export function sameOwner(one: Brand | null, other: Brand | null): boolean {
  return one !== null && other !== null && (one.owner ?? one.name) === (other.owner ?? other.name);
}

/** The items of one of a brand's lists. */
export function itemsOf(items = ''): string[] {
  return items === '' ? [] : items.split(' ');
}

export function ownedBy({ domains, alsoOwns }: Brand): string[] {
  return itemsOf(domains).concat(itemsOf(alsoOwns));
}

/**
 * The real site to offer for a token: the domain that bears it, under `.com` or the brand's main suffix, or else the best
 * known. Some brands have none.
 */
export function domainFor(brand: Brand, token: string): string | undefined {
  const domains = itemsOf(brand.domains);
  const bearers = [`${token}.com`, token + domains[0]?.replace(/^[^.]*/, '')];
  return domains.find((domain) => bearers.includes(domain.replaceAll('-', ''))) ?? domains[0];
}

const suffixes = new WeakMap<Brand, ReadonlySet<string>>();

/** The public suffixes under which a brand has domains. */
export function suffixesOf(brand: Brand): ReadonlySet<string> {
  const known =
    suffixes.get(brand) ?? new Set(ownedBy(brand).map((domain) => domain.slice(domain.indexOf('.') + 1)));
  suffixes.set(brand, known);
  return known;
}

const MONEY_AND_GOVERNMENT: readonly Brand['sector'][] = [
  'banks',
  'brokers',
  'payments',
  'crypto',
  'government',
  'personal',
];

/** A person's own protected site counts too, since that is mostly their bank or their employer's sign-in. */
export function isMoneyOrGovernment({ sector }: Brand): boolean {
  return MONEY_AND_GOVERNMENT.includes(sector);
}
