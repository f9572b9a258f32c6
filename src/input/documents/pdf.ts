import { PDFRawStream, type PDFObject } from '@cantoo/pdf-lib';
import {
  getDocument,
  PasswordResponses,
  VerbosityLevel,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from 'unpdf/pdfjs';
import { createCanvas } from '../drawings';
import { Refusal, type Spend } from '../limits';
import type { Item, PictureTools, Source } from '../part';
import { itemsInPicture, SMALLEST_CODE } from '../qr-codes';
import { drawingsIn } from './pdf-drawings';
import { bytesOf, entryOf, hasEntry, itemsInObjects, objectsIn } from './pdf-objects';
import { picturesOn, pixelsOf } from './pdf-pictures';
import { unpacksTooFar } from './pdf-size';
import { blocksIn, linksOnPage, type LinkArea, type TextRun } from './pdf-text';

// The library needs this for fonts, and Node 20 lacks it.
if (!Object.hasOwn(ArrayBuffer.prototype, 'transferToFixedLength'))
  ArrayBuffer.prototype.transferToFixedLength = function (this: ArrayBuffer, length) {
    return this.slice(0, length);
  };

/** An A4 page scanned at 600 dots an inch has slightly fewer pixels than this. The library skips a larger picture. */
const MOST_PIXELS = 36e6;
const DAMAGED: Item = { unread: 'damaged', files: [] };

interface Annotation {
  /** As written, whatever its scheme. */
  readonly unsafeUrl?: string;
  readonly url?: string;
  readonly rect: readonly number[];
  readonly file?: Embedded;
}

interface Embedded {
  readonly filename: string;
  readonly content: Uint8Array;
}

/** A document that is being read. */
interface Reading {
  readonly spend: Spend;
  readonly tools: PictureTools;
  readonly seenPictures: Set<string>;
  hasPictures: boolean;
}

const asPart = ({ filename, content }: Embedded): Item => ({ name: filename, content, isAttachment: true });

/** Finds the codes that are drawn of shapes, and whether there are pictures to look for. */
function* inStreams(objects: readonly PDFObject[], reading: Reading): Generator<Item> {
  for (const stream of objects.filter((object) => object instanceof PDFRawStream)) {
    const { dict } = stream;
    const kind = entryOf(dict, 'Subtype');
    reading.hasPictures ||= kind === '/Image';
    if (Number(entryOf(dict, 'Width')) * Number(entryOf(dict, 'Height')) > MOST_PIXELS)
      yield { unread: 'long-pdf', files: [] };
    // Fonts, colour profiles and attached files say what they are. A page's commands don't.
    if (kind !== '/Form' && ['Subtype', 'Type', 'N', 'Length1'].some((key) => hasEntry(dict, key))) continue;
    const bytes = stream.contents.length > 0 ? bytesOf(stream) : stream.contents;
    const commands = new TextDecoder('latin1').decode(bytes ?? undefined);
    reading.hasPictures ||= /\bBI\b/.test(commands);
    yield* bytes ? drawingsIn(commands, reading.spend) : [DAMAGED];
  }
}

async function* inPictures(
  page: PDFPageProxy,
  { spend, tools, seenPictures }: Reading,
): AsyncGenerator<Item> {
  for await (const picture of picturesOn(page, seenPictures))
    if (!picture) yield { unread: 'picture', files: [] };
    else if (Math.min(picture.width, picture.height) >= SMALLEST_CODE) {
      spend('megapixels', (picture.width * picture.height) / 1e6);
      yield* itemsInPicture(pixelsOf(picture), tools);
    }
}

/** The library either passes over a page's faults in silence, or gives none of its text. So each page is opened both ways. */
async function* onPage(page: PDFPageProxy, strict: PDFPageProxy, reading: Reading): AsyncGenerator<Item> {
  const annotations = (await page.getAnnotations()) as Annotation[];
  const areas = annotations.flatMap(({ unsafeUrl, url, rect }): LinkArea[] => {
    const href = url ?? unsafeUrl;
    return href ? [{ href, rect }] : [];
  });
  const whole = await strict.getTextContent().catch(() => null);
  if (!whole) yield DAMAGED;
  const runs = (whole ?? (await page.getTextContent())).items as TextRun[];
  yield* linksOnPage(areas, runs);
  yield* blocksIn(runs, createCanvas(reading.spend));
  yield* annotations.flatMap(({ file }) => (file ? asPart(file) : []));
  if (reading.hasPictures) yield* inPictures(page, reading);
}

async function* onPages(
  document: PDFDocumentProxy,
  strict: PDFDocumentProxy,
  reading: Reading,
): AsyncGenerator<Item> {
  for (let number = 1; number <= document.numPages; number++) {
    reading.spend('parts', 1);
    try {
      const pages = await Promise.all([document.getPage(number), strict.getPage(number)]);
      for await (const item of onPage(...pages, reading))
        yield 'link' in item
          ? {
              ...item,
              place: { files: [], page: number, ...(item.place.field && { field: item.place.field }) },
            }
          : item;
      for (const page of pages) page.cleanup();
    } catch (error) {
      yield error instanceof Refusal ? { unread: error.reason, files: [] } : DAMAGED;
      reading.hasPictures &&= !(error instanceof Refusal && error.reason === 'megapixels');
    }
  }
  yield* Object.values(((await document.getAttachments()) ?? {}) as Record<string, Embedded>).map(asPart);
}

const open = (bytes: Uint8Array, stopAtErrors: boolean): ReturnType<typeof getDocument> =>
  getDocument({
    // Pass a copy, because the library takes ownership of the buffer.
    data: new Uint8Array(bytes),
    stopAtErrors,
    verbosity: VerbosityLevel.ERRORS,
    maxImageSize: MOST_PIXELS,
    // Nothing is run, fetched or drawn.
    isEvalSupported: false,
    useWasm: false,
    useWorkerFetch: false,
    useSystemFonts: false,
    disableFontFace: true,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
  });

export async function* readPdf(source: Source, spend: Spend, tools: PictureTools): AsyncGenerator<Item> {
  if (await unpacksTooFar(source)) throw new Refusal('long-pdf');
  const bytes = source.content as Uint8Array;
  const objects = await objectsIn(bytes);
  const reading: Reading = { spend, tools, seenPictures: new Set(), hasPictures: !objects };
  const [lenient, strict] = [open(bytes, false), open(bytes, true)];
  try {
    const documents = await Promise.all([lenient.promise, strict.promise]);
    yield* objects ? inStreams(objects, reading) : [DAMAGED];
    yield* onPages(...documents, reading);
  } catch (error) {
    const needsPassword = (error as { code?: number }).code === PasswordResponses.NEED_PASSWORD;
    throw error instanceof Refusal ? error : new Refusal(needsPassword ? 'encrypted' : 'damaged');
  } finally {
    await Promise.all([lenient.destroy(), strict.destroy()]);
    yield* itemsInObjects(objects ?? []);
  }
}
