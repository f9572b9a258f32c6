// What the inspector and its reading thread say to each other.
import type { Contents } from '../../input/contents';
import type { FoundLink } from '../../input/found';
import type { Cause } from '../../input/limits';
import type { Level } from '../../rules/finding';
import type { OwnSites } from '../../verdict/judge';
import type { Status } from '../../verdict/verdict';

/** What the inspector was given: text, or files. */
export type TextOrFiles = string | readonly File[];

export interface Job {
  readonly source: TextOrFiles;
  /** What the relative links of a document resolve against. */
  readonly page: string | undefined;
  readonly sites: OwnSites;
}

/** A link with the fields needed to count, sort and filter it. A whole verdict can't be passed between threads. */
export interface Row extends FoundLink {
  readonly level: Level;
  readonly status: Status;
  /** Masked, as they are shown. */
  readonly href: string;
  /** Where its wrappers lead, or else the same as `href`. */
  readonly destination: string;
  readonly text: string;
  readonly site: string;
}

export interface Rows extends Omit<Contents, 'links'> {
  readonly rows: readonly Row[];
}

export type Report = { readonly progress: number } | { readonly refused: Cause } | Rows;
