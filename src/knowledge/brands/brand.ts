export type Sector =
  | 'cloud'
  | 'social'
  | 'games'
  | 'media'
  | 'banks'
  | 'brokers'
  | 'payments'
  | 'crypto'
  | 'parcels'
  | 'telecoms'
  | 'shops'
  | 'travel'
  | 'utilities'
  | 'government';

/** One protected brand. Each list is a string of lower-case ASCII items with a space between them. */
export interface BrandRow {
  readonly name: string;
  /**
   * Names that mean this brand and nothing else when they appear in a host. A hyphen marks a word
   * break, so `wells-fargo` matches with or without one.
   */
  readonly tokens?: string;
  /**
   * Names of the brand that are also a word, place, surname or short acronym in some language, such
   * as `orange` or `dhl`. They count only as whole words, and only with more evidence.
   */
  readonly plainTokens?: string;
  /**
   * The registrable domains that it owns, the best known first. Owning a domain exempts it from every
   * lookalike rule, so a domain is listed only when its owner is certain.
   */
  readonly domains: string;
  /** Domains that it owns on weaker evidence. They are exempt too, but never offered as the real site. */
  readonly alsoOwns?: string;
  /** Shared by brands of one company, whose links to each other are no mismatch. */
  readonly owner?: string;
  /**
   * Honest sites often bear its name: company servers, fan sites, tools, news about a coin. Such a name
   * needs more evidence. It is assumed for the cloud, social and games sectors; `false` says that the
   * name is hardly ever used honestly, whatever the sector.
   */
  readonly widelyUsed?: boolean;
  /** Registrable domains of a federation whose members are too many to list. Each has a hyphen. */
  readonly family?: RegExp;
}

export type BrandTable = Readonly<Partial<Record<Sector, readonly BrandRow[]>>>;
