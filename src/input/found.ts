import type { Link } from '../url/link';
import type { Cause } from './limits';

/** Where in the input a link stands. */
export interface Place {
  /** The attachments that it is in, from the outside in. */
  readonly files: readonly string[];
  /** Counted from 1, in the text or the decoded part of a mail. */
  readonly line?: number;
  readonly field?: 'from' | 'reply-to' | 'subject' | 'qr-code';
}

export interface FoundLink {
  /** A link from a page also has the name of its element, its target, and the description of its picture. */
  readonly link: Link & Partial<Readonly<Record<'element' | 'target' | 'alt', string>>>;
  readonly place: Place;
  /** It ran to the end of its line, and the next was taken to go on with it, or might. */
  readonly wrapped?: 'joined' | 'may-go-on';
  /**
   * It is no link by the likeliest reading: it is another way to join lines or part cells, a picture's address, or a
   * repetition. It is judged all the same, and gets a row if it has a warning that no other row has.
   */
  readonly isDoubtful?: true;
}

/** A part of the input in which links may have been missed. */
export interface Unread {
  readonly unread: Cause | 'scripts' | 'drawing' | 'other-qr-code';
  readonly files: readonly string[];
}

export function onLine(link: FoundLink['link'], line: number): FoundLink {
  return { link, place: { files: [], line } };
}

export function* inDoubt(links: Iterable<FoundLink['link']>, line: number): Generator<FoundLink> {
  for (const link of links) yield { link, place: { files: [], line }, isDoubtful: true };
}
