import type { Contents } from '../input/contents';
import type { FoundLink } from '../input/found';
import type { Link } from '../url/link';
import type { Verdict } from '../verdict/verdict';

export type Row = FoundLink & { readonly verdict: Verdict };

/** Turns results into the lines to print, for a program or for a person. */
export interface View {
  readonly link: (link: Link, verdict: Verdict) => string[];
  readonly badLine: (line: string, error: string) => string[];
  /** What one file, or one mail of a mailbox, holds. */
  readonly file: (rows: Iterable<Row>, contents: Contents) => Iterable<string>;
}
