import sniffEncoding from 'html-encoding-sniffer';
import type { MailFacts } from '../url/link';
import type { FoundLink, Mail, Unread } from './found';
import { Refusal, type Cause, type Spend } from './limits';

/** An input, or something inside one that is read by itself: a mail, an attachment, a frame. */
export interface Part {
  /** A string has been decoded already, as pasted text has. */
  readonly content: string | Uint8Array;
  /** The name of the file or attachment. */
  readonly name?: string | undefined;
  /** The sender chose an attachment's name, so the name is judged too. */
  readonly isAttachment?: boolean;
  /** Why its container could give no content. */
  readonly unreadable?: Cause;
  /** What its container says that it is. */
  readonly type?: 'mail' | 'html' | 'script' | 'signature' | undefined;
  /** For a format that nothing in the content gives away, such as Markdown. */
  readonly format?: Format | undefined;
  readonly charset?: string | undefined;
  /** The line of its container on which it starts. */
  readonly line?: number;
  /** What its relative links resolve against. */
  readonly page?: string | undefined;
  /** A person gave this very file, so a picture with no QR code is worth a word. */
  readonly isChosen?: boolean;
  /** The part mostly repeats an earlier one, as a mail's plain text repeats its HTML. */
  readonly isRepetition?: boolean;
  /** All that is found in it is a doubtful reading, and what can't be read of it is not named. */
  readonly isDoubtful?: boolean;
}

/** A part that is ready to be read. */
export interface Source extends Part {
  /**
   * The content with one character for each byte, or the string itself. Used to detect and split formats before
   * decoding.
   */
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

/** The first item that a mail yields. */
export interface Heading {
  readonly heading: Omit<Mail, 'number' | 'file' | 'authors'>;
  readonly facts: MailFacts;
}

export type Item = FoundLink | Unread | Part | Heading | Pixels;

export interface Format {
  readonly fits: (source: Source) => boolean;
  /** A `page` that is opened by itself is hashed, and a `file` also gets a row of its own, as an attachment does. */
  readonly kind?: 'page' | 'file';
  /** Gives links, what it could not read, further parts, and drawings. */
  readonly read: (source: Source, spend: Spend, tools: PictureTools) => Iterable<Item> | AsyncIterable<Item>;
}

/** Decodes once: by the byte order mark, else by the charset that the part declares, else as UTF-8. */
export function sourceOf(part: Part): Source {
  const { content, charset } = part;
  if (typeof content === 'string') return { ...part, raw: content, text: () => content };
  const encoding = sniffEncoding(content, { transportLayerEncodingLabel: charset, defaultEncoding: 'UTF-8' });
  // Browsers can't decode UTF-7, UTF-32, or the encodings that the Encoding Standard maps to `replacement`.
  const isUtf32 = encoding === 'UTF-16LE' && content[2] === 0 && content[3] === 0;
  if (encoding === 'replacement' || isUtf32 || /utf-?7$/i.test(charset ?? '')) throw new Refusal('encoding');
  const decode = (): string => new TextDecoder(encoding).decode(content);
  // UTF-16 can't be searched or split byte by byte, so decode it first.
  if (encoding.startsWith('UTF-16')) return sourceOf({ ...part, content: decode() });
  let text: string | undefined;
  let raw: string | undefined;
  return {
    ...part,
    get raw() {
      return (raw ??= new TextDecoder('latin1').decode(content));
    },
    text: () => (text ??= decode()),
  };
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
