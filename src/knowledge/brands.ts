export const SECTORS = [
  'cloud',
  'social',
  'games',
  'media',
  'banks',
  'brokers',
  'payments',
  'crypto',
  'parcels',
  'telecoms',
  'shops',
  'travel',
  'utilities',
  'government',
  'senders',
] as const;

/**
 * One protected brand, as compiled from assets/brands. docs/brands.md describes the fields. Each list is a string of
 * lower-case ASCII items with a space between them.
 */
export interface Brand {
  readonly name: string;
  /** `senders` are known only as senders of mail. `personal` is a site that the person protects, or visits often. */
  readonly sector: (typeof SECTORS)[number] | 'personal';
  /** Shared by brands of one company, whose links to each other are no mismatch. */
  readonly owner?: string;
  /** What else a text calls it, in any script, with `|` between them. */
  readonly aliases?: string;
  /** Names that mean this brand and nothing else in a host. `wells-fargo` matches with or without its hyphen. */
  readonly tokens?: string;
  /** Names that are also a word or an acronym, such as `orange` or `dhl`. They count only with more evidence. */
  readonly ambiguousTokens?: string;
  /** The best known comes first. Warnings offer these as the real site. */
  readonly domains: string;
  /** Domains and closed suffixes that it owns too, but which are never offered. */
  readonly alsoOwns?: string;
  /** It is among the hundred that reported sites imitate most, or is an often imitated sender of mail. */
  readonly isMuchImitated?: boolean;
  /** Warn about any stranger's site that uses this name, whatever its score. */
  readonly reserved?: boolean;
}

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
