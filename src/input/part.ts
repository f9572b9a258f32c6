import sniffEncoding from 'html-encoding-sniffer';
import type { MailFacts } from '../url/link';
import type { FoundLink, Mail, Unread } from './found';
import { Refusal, type Cause, type Spend } from './limits';

/** An input, or something inside one that is read by itself: a mail, an attachment, a frame. */
export interface Part {
  /** Text is decoded already, as when it was pasted. */
  readonly content: string | Uint8Array;
  /** A file's or an attachment's. */
  readonly name?: string | undefined;
  /** Its name is the one that its sender gave it, so it is judged. */
  readonly isAttachment?: boolean;
  /** Why its container could give no content. */
  readonly unreadable?: Cause;
  /** What its container says that it is. */
  readonly type?: 'mail' | 'html' | 'script' | undefined;
  readonly charset?: string | undefined;
  /** The line of its container on which it starts. */
  readonly line?: number;
  /** What its relative links resolve against. */
  readonly page?: string | undefined;
  /** It is drawn within a mail or a page. Most such pictures are logos, so one with no code in it is no loss. */
  readonly isInline?: boolean;
  /** It mostly says again what a part before it said, as a mail's plain text does. */
  readonly isRepetition?: boolean;
}

/** A part that is ready to be read. */
export interface Source extends Part {
  /** One character for each of the content's units, to tell and cut a format by before anything is decoded. */
  readonly raw: string;
  readonly text: () => string;
  /** The `file:` link of the file or mail that it is in. Pasted text and a site's pages have none. */
  readonly fileLink?: string | undefined;
}

/** Red, green, blue and opacity for each pixel. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** What reading pictures needs from the browser, or from Node. */
export interface PictureTools {
  /** Gives the bytes back for a kind of picture that is left to the QR decoder. */
  readonly pixelsOf: (bytes: Uint8Array) => Pixels | Uint8Array | Promise<Pixels>;
  /** The QR decoder's WebAssembly. */
  readonly loadDecoder: () => Promise<ArrayBuffer>;
}

/** A mail starts with this. */
export interface Heading {
  readonly heading: Omit<Mail, 'number' | 'file'>;
  readonly facts: MailFacts;
}

export type Item = FoundLink | Unread | Part | Heading;

export interface Format {
  readonly fits: (source: Source) => boolean;
  /** A `page` that is opened by itself is hashed, and a `file` also gets a row of its own, as an attachment does. */
  readonly kind?: 'page' | 'file';
  /** Gives links, what it could not read, and further parts. */
  readonly read: (source: Source, spend: Spend, tools: PictureTools) => Iterable<Item> | AsyncIterable<Item>;
}

/** Decodes once: by the byte order mark, else by the charset that the part declares, else as UTF-8. */
export function sourceOf(part: Part): Source {
  const { content, charset } = part;
  if (typeof content === 'string') return { ...part, raw: content, text: () => content };
  const encoding = sniffEncoding(content, { transportLayerEncodingLabel: charset, defaultEncoding: 'UTF-8' });
  // Browsers decode no text in the encodings that have this name, nor in UTF-7 or UTF-32.
  const isUtf32 = encoding === 'UTF-16LE' && content[2] === 0 && content[3] === 0;
  if (encoding === 'replacement' || isUtf32 || /utf-?7$/i.test(charset ?? '')) throw new Refusal('encoding');
  const decode = (): string => new TextDecoder(encoding).decode(content);
  // UTF-16 can't be cut on bytes.
  if (encoding.startsWith('UTF-16')) return sourceOf({ ...part, content: decode() });
  let text: string | undefined;
  return { ...part, raw: new TextDecoder('latin1').decode(content), text: () => (text ??= decode()) };
}

/** A stretch of a source, by offsets into its `raw`. */
export function sliceOf({ content, charset }: Source, start: number, end?: number): Part {
  return {
    content: typeof content === 'string' ? content.slice(start, end) : content.subarray(start, end),
    charset,
  };
}

/** A source's content without what a pattern matches. It works on bytes, since a line may be folded inside a character. */
export function without({ content, raw }: Source, pattern: RegExp): Part['content'] {
  if (typeof content === 'string') return content.replace(pattern, '');
  const kept = new Uint8Array(content.length);
  let [from, length] = [0, 0];
  const keep = (end: number): void => {
    kept.set(content.subarray(from, end), length);
    length += end - from;
  };
  for (const { 0: match, index } of raw.matchAll(pattern)) {
    keep(index);
    from = index + match.length;
  }
  keep(content.length);
  return kept.subarray(0, length);
}
