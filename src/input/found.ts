import type { Link } from '../url/link';
import type { Cause } from './limits';

/** A mail that is not itself inside a mail. */
export interface Mail {
  /** Counted from 1 in its file. */
  readonly number: number;
  readonly file: string | undefined;
  readonly subject: string;
  /** The sender's name and address. */
  readonly from: string;
  /** In ISO form, or as written if it can't be read. */
  readonly date: string;
  /** The recipients' addresses in lower case, including those of any mails forwarded inside this one. */
  readonly recipients: Set<string>;
  /**
   * For a mail that quotes others: the addresses of whoever wrote each link, by `authorKey`. Those under no link are
   * behind anything else, such as an attachment. Colleagues are left out.
   */
  readonly authors: Map<string, readonly string[]>;
}

/** The sender tells a mail from those that are attached to it. */
export const authorKey = (sender: string, href = ''): string => `${sender} ${href}`;

/** Which part of the input something comes from. */
export interface Origin {
  /** The file that was given. */
  readonly file?: string | undefined;
  readonly mail?: Mail | undefined;
  /** The attachments that it is in, from the outside in. */
  readonly files: readonly string[];
  /** The hash of the innermost attachment or document. */
  readonly sha256?: string | undefined;
}

/** Where in the input a link stands. */
export interface Place extends Origin {
  /** Counted from 1: in the text, in the decoded part of a mail, or among a document's paragraphs or rows. */
  readonly line?: number;
  /** The page number in a PDF. */
  readonly page?: number;
  readonly field?: 'from' | 'quoted' | 'reply-to' | 'subject' | 'qr-code' | 'name';
}

export interface FoundLink {
  /** A link from a page also has the name of its element, its target, and the description of its picture. */
  readonly link: Link & Partial<Readonly<Record<'element' | 'target' | 'alt', string>>>;
  readonly place: Place;
  /** Set if the URL ran to the end of its line, and the next line was joined to it or might continue it. */
  readonly wrapped?: 'joined' | 'may-go-on';
  /**
   * Set if this is probably not a separate link: it is another way to join lines or split cells, a picture's address,
   * or a repetition. It is still judged, and gets a row if it has a warning that no other row has.
   */
  readonly isDoubtful?: true;
  /** The last search found it, so it gets a row only if no other covers it. */
  readonly isRepetition?: true;
}

/** A part of the input in which links may have been missed. */
export interface Unread extends Origin {
  readonly unread: Cause | 'scripts' | 'macros' | 'font' | 'other-qr-code' | 'damaged-qr-code';
  /** The whole of a file that was given is refused. */
  readonly isRefusal?: true;
}

/** Senders and attachments are judged as links are, but are not counted among them. */
export const isLinkRole = (role: string | undefined): boolean =>
  role !== 'sender' && role !== 'reply-to' && role !== 'attachment';

export function onLine(link: FoundLink['link'], line: number): FoundLink {
  return { link, place: { files: [], line } };
}

export function* inDoubt(links: Iterable<FoundLink['link']>, line: number): Generator<FoundLink> {
  for (const link of links) yield { link, place: { files: [], line }, isDoubtful: true };
}
