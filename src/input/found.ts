import type { Link } from '../url/link';

/** An input with more is refused whole, so that no result is silently partial. */
export const MOST_LINKS = 50_000;
/** Twice what mail services let through. */
export const MOST_MEGABYTES = 50;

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
}

/** A part of the input in which links may have been missed. */
export interface Unread {
  readonly unread: Cause | 'attachment' | 'scripts' | 'other-qr-code';
  readonly files: readonly string[];
}

/** Why an input can't be read at all. */
export type Cause =
  | 'empty'
  | 'too-large'
  | 'too-many'
  | 'encoding'
  | 'workbook'
  | 'outlook'
  | 'pdf'
  | 'binary'
  | 'picture'
  | 'no-qr-code'
  | 'mail';

/** Thrown inside the reader, and caught at its edge or at the attachment that caused it. */
export class Refusal extends Error {
  constructor(readonly reason: Cause) {
    super(reason);
  }
}

export function onLine(link: FoundLink['link'], line: number): FoundLink {
  return { link, place: { files: [], line } };
}

/** The same link or unread part, placed inside the file or attachment that it came from. */
export function inFile<Item extends FoundLink | Unread>(name: string, item: Item): Item {
  return 'unread' in item
    ? { ...item, files: [name, ...item.files] }
    : { ...item, place: { ...item.place, files: [name, ...item.place.files] } };
}
