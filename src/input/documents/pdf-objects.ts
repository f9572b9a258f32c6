// A PDF is a heap of objects. Its pages show only some of them, so the last search goes through them all.
import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFHexString,
  PDFInvalidObject,
  PDFName,
  PDFRawStream,
  PDFString,
  type PDFObject,
} from '@cantoo/pdf-lib';
import { leftOver } from '../last-search';
import { sourceOf, type Item } from '../part';

/** In bytes. */
const LONGEST_STREAM = 20e6;

/** Null if the file is too damaged, or needs a password. */
export async function objectsIn(bytes: Uint8Array): Promise<PDFObject[] | null> {
  const options = { password: '', updateMetadata: false, parseSpeed: Infinity, preserveXFA: true };
  const document = await PDFDocument.load(bytes, options).catch(() => null);
  return document && document.context.enumerateIndirectObjects().map(([, object]) => object);
}

/** A name or a number of a dictionary as text, or nothing. */
export const entryOf = (dictionary: PDFDict, key: string): string =>
  String(dictionary.lookup(PDFName.of(key)) ?? '');
export const hasEntry = (dictionary: PDFDict, key: string): boolean => dictionary.has(PDFName.of(key));

/** Null for a stream that can't be unpacked. */
export function bytesOf(stream: PDFRawStream): Uint8Array | null {
  try {
    return decodePDFRawStream(stream).getBytes(LONGEST_STREAM) as Uint8Array;
  } catch {
    return null;
  }
}

/** These tell of the file's making: its programs, colours, fonts, tags and signatures. */
const NAMES_NO_PLACE =
  /^\/(?:Producer|Creator|Author|Company|Registry\w*|Info|Output\w+|NS|PTEX.*|Cert|Lookup|ID|[OU]E?)$/;
/** What a form's editor adds to format a date or a number. */
const STOCK_SCRIPT = /^(?:\s*AF\w+\((?:[^()]|\([^()]*\))*\);?)*\s*$/;

function* itemsInText(text: string, key: string): Generator<Item> {
  if (key === '/URI')
    yield {
      link: { href: text.replace(/^(?=www\.)/i, 'http://') },
      place: { files: [] },
      isRepetition: true,
    };
  else if (key !== '/JS') yield* leftOver(text, NAMES_NO_PLACE.test(key) || key === '/XFA');
  else if (!STOCK_SCRIPT.test(text))
    yield* [{ content: text, type: 'script' } as const, { unread: 'scripts', files: [] } as const];
}

/** A font of two bytes a character gives text only through a table of its own. */
const isUnreadableFont = (font: PDFDict): boolean =>
  entryOf(font, 'Subtype') === '/Type0' &&
  (!hasEntry(font, 'ToUnicode') || /^\/(?!Identity-)/.test(entryOf(font, 'Encoding')));

/** The entries whose text may be kept in an object or a stream of its own. */
const KEPT_APART = /^\/(?:URI|JS|V|RV|RC|XFA|Producer|Creator)$/;

/** Every string, decoded by PDF's rules, and the fonts and objects that give no text. */
export function* itemsInObjects(objects: readonly PDFObject[]): Generator<Item> {
  const seen = new Set<PDFObject>();
  const waiting = objects.map((object): [PDFObject | undefined, string] => [object, '']);
  // Strings come last, so that an entry that refers to one can first give it its meaning.
  waiting.sort(([one], [other]) => Number(one instanceof PDFDict) - Number(other instanceof PDFDict));
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [object, key] = next;
    if (!object || seen.has(object)) continue;
    seen.add(object);
    if (object instanceof PDFString || object instanceof PDFHexString)
      yield* itemsInText(object.decodeText(), key);
    else if (object instanceof PDFArray)
      for (const [at, item] of object.asArray().entries())
        waiting.push([KEPT_APART.test(key) ? object.lookup(at) : item, key]);
    else if (object instanceof PDFRawStream) {
      if (KEPT_APART.test(key)) yield* itemsInText(sourceOf({ content: bytesOf(object) ?? '' }).text(), key);
      waiting.push([object.dict, '']);
    } else if (object instanceof PDFDict) {
      if (isUnreadableFont(object)) yield { unread: 'font', files: [] };
      for (const [name, value] of object.entries())
        waiting.push([KEPT_APART.test(String(name)) ? object.lookup(name) : value, String(name)]);
    } else if (object instanceof PDFInvalidObject) yield { unread: 'damaged', files: [] };
  }
}
