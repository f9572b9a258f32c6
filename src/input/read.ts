import sniffEncoding from 'html-encoding-sniffer';
import { mailIn, stringsInJson, unfolded } from './containers';
import { MOST_LINKS, MOST_MEGABYTES, Refusal, type Cause, type FoundLink, type Unread } from './found';
import type { Pixels } from './qr';
import { linesOf, linksInText } from './text';
import { wholeLink } from './line';

export interface Contents {
  readonly links: readonly FoundLink[];
  readonly unread: readonly Unread[];
}

export interface ReadOptions {
  /** What the relative links of a document resolve against. */
  readonly page?: string | undefined;
  /** Decodes a picture, which only a browser or a library can. */
  readonly pixelsOf: (bytes: Uint8Array) => Pixels | Promise<Pixels>;
}

/** How files start that are not text. */
const SIGNATURES: readonly (readonly [RegExp, Cause])[] = [
  [/^(?:.PNG\r|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|....ftyp(?:avif|heic))/s, 'picture'],
  [/^%PDF-/, 'pdf'],
  [/^PK[^ -~]/, 'workbook'],
  [/^\xd0\xcf.\xe0/, 'outlook'],
  [/^\{\\rtf|^MZ.*\0|^.\x8b[^ -\xff]|^7z\xbc|^Rar!/s, 'binary'],
];

const MARKUP =
  /<(?:(?:a|area|base|form|i?frame|meta|button)\s[^<>]{0,5000}(?:href|action|src|srcdoc|content)\s*=|(?:html|body|script|svg|table|div|p)[\s>]|!doctype html)/i;
/** A title, a subtitle and the columns' headings come on top of the limit. */
const MOST_LINES = MOST_LINKS + 5;
/** Real mail is not forwarded inside mail this many times. */
const DEEPEST = 10;

async function* itemsInText(
  text: string,
  options: ReadOptions,
): AsyncGenerator<FoundLink | Unread, void, void> {
  const whole = stringsInJson(text);
  for (const string of whole ?? []) yield* itemsInText(string, options);
  if (whole) return;
  const lines = linesOf(text);
  for (const [at, line] of lines.entries()) {
    // A log may have JSON on each line.
    const strings = lines.length > 1 ? stringsInJson(line) : null;
    if (strings) lines[at] = strings.map((string) => string.replace(/\s+/g, ' ')).join('\t');
  }
  // A URL may itself hold markup, as `data:` URLs and attacks on other sites do.
  if (
    MARKUP.test(text) &&
    MARKUP.test(lines.filter((line) => !line.includes('<') || !wholeLink(line)).join('\n'))
  )
    return yield* (await import('./html')).linksInHtml(lines.join('\n'), options.page);
  if (lines.filter((line) => /[^\s,;"]/.test(line)).length > MOST_LINES) throw new Refusal('too-many');
  yield* linksInText(lines);
}

async function* itemsOf(
  input: string | Uint8Array,
  options: ReadOptions,
  depth = 0,
): AsyncGenerator<FoundLink | Unread, void, void> {
  if (input.length > MOST_MEGABYTES * 1e6 || depth > DEEPEST) throw new Refusal('too-large');
  const bytes = typeof input === 'string' ? null : input;
  const start = String.fromCharCode(...(bytes?.subarray(0, 16) ?? []));
  const kind = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  if (bytes && kind === 'picture') {
    const pixels = await (async () => options.pixelsOf(bytes))().catch(() =>
      Promise.reject(new Refusal('picture')),
    );
    return yield* (await import('./qr')).linksInPicture(pixels);
  }
  if (kind) throw new Refusal(kind);
  if (bytes?.length === 0) throw new Refusal('empty');

  const text = bytes
    ? new TextDecoder(sniffEncoding(bytes, { defaultEncoding: 'UTF-8' })).decode(bytes)
    : (input as string);
  let rest = text;
  for (let mail = mailIn(rest); mail; mail = mailIn(rest)) {
    const { linksInMail } = await import('./mail');
    // Each part of a mail names its own encoding, so a file that is one mail is handed over as it is.
    const isWhole = bytes && rest === text && /^[\w-]+:/.test(start) && !(mail.before + mail.after).trim();
    if (bytes && !isWhole && /\/\/\S{0,2000}\ufffd/.test(mail.source)) throw new Refusal('encoding');
    yield* itemsInText(mail.before, options);
    yield* linksInMail(isWhole ? bytes : mail.source, (attachment) =>
      itemsOf(attachment, options, depth + 1),
    );
    rest = mail.after;
  }
  if (bytes && (rest.includes('\ufffd') || rest.includes('\0'))) throw new Refusal('encoding');
  yield* itemsInText(unfolded(rest), options);
}

/** Finds the links in pasted text or a file's bytes, or says why it can't. */
export async function readInput(
  input: string | Uint8Array,
  options: ReadOptions,
): Promise<Contents | { readonly refused: Cause }> {
  const [links, unread]: [FoundLink[], Unread[]] = [[], []];
  try {
    for await (const item of itemsOf(input, options)) {
      if ('unread' in item) unread.push(item);
      else if (links.push(item) > MOST_LINKS) return { refused: 'too-many' };
    }
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.reason };
    throw error;
  }
  return { links, unread };
}
