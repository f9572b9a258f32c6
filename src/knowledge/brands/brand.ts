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
  /** What else a link's text calls it, in any script, with `|` between them. */
  readonly aliases?: string;
  /**
   * Names that mean this brand and nothing else when they appear in a host. A hyphen marks a word
   * break, so `wells-fargo` matches with or without one.
   */
  readonly tokens?: string;
  /**
   * Names of the brand that are also a word, place, surname or short acronym in some language, such
   * as `orange` or `dhl`. They count only as whole words, and only with more evidence.
   */
  readonly ambiguousTokens?: string;
  /**
   * The registrable domains that it owns, the best known first, which warnings offer as the real site.
   * Owning a domain exempts it from every lookalike rule, so it takes evidence: see docs/ownership.md.
   */
  readonly domains: string;
  /** Domains that it owns on weaker evidence. They are exempt too, but never offered as the real site. */
  readonly alsoOwns?: string;
  /** Shared by brands of one company, whose links to each other are no mismatch. */
  readonly owner?: string;
  /**
   * The pattern of the domains of a federation's members. A match alone doesn't make a site a member: training lists
   * the visited sites that match.
   */
  readonly family?: RegExp;
}

export type BrandTable = Readonly<Partial<Record<Sector, readonly BrandRow[]>>>;
