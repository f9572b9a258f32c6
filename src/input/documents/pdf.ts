import {
  getDocument,
  PasswordResponses,
  VerbosityLevel,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from 'unpdf/pdfjs';
import { DRAWING, FEWEST_MARKS } from '../drawings';
import { inDoubt } from '../found';
import { Refusal, type Spend } from '../limits';
import type { Item, PictureTools, Source } from '../part';
import { linksInProse } from '../prose';
import { itemsInPicture, SMALLEST_CODE } from '../qr-codes';
import { mostMarksOn, picturesOn, pixelsOf } from './pdf-pictures';
import { unpacksTooFar } from './pdf-size';
import { watchForSkips } from './pdf-skips';
import { linksOnPage, type LinkArea, type TextRun } from './pdf-text';

// The library needs this for fonts, and Node 20 lacks it.
if (!Object.hasOwn(ArrayBuffer.prototype, 'transferToFixedLength'))
  ArrayBuffer.prototype.transferToFixedLength = function (this: ArrayBuffer, length) {
    return this.slice(0, length);
  };

/** An A4 page scanned at 600 dots an inch has slightly fewer pixels than this. */
const MOST_PIXELS = 36e6;
/**
 * Estimated costs in milliseconds. Once a document has cost `most`, its links are read but not its text or pictures.
 */
const WORK = { most: 4000, page: 3, character: 0.002, command: 0.005, picture: 5, pixel: 0.0001 };
const MOST_PAGES = 2000;

interface Annotation {
  /** As written, whatever its scheme. */
  readonly unsafeUrl?: string;
  readonly url?: string;
  readonly rect: readonly number[];
  readonly file?: Embedded;
  readonly actions?: Scripts | null;
}

interface Embedded {
  readonly filename: string;
  readonly content: Uint8Array;
}

type Scripts = Readonly<Record<string, readonly string[]>>;

/** A document that is being read. */
interface Reading {
  readonly tools: PictureTools;
  readonly seenPictures: Set<string>;
  work: number;
}

const asPart = ({ filename, content }: Embedded): Item => ({ name: filename, content, isAttachment: true });

function* inScripts(scripts: Scripts | null | undefined): Generator<Item> {
  for (const code of Object.values(scripts ?? {}).flat()) {
    for (const link of linksInProse(code, true)) yield { link, place: { files: [] } };
    yield { unread: 'scripts', files: [] };
  }
}

async function* inPictures(page: PDFPageProxy, reading: Reading): AsyncGenerator<Item> {
  const commands = await page.getOperatorList();
  reading.work += commands.fnArray.length * WORK.command;
  if (mostMarksOn(commands) >= FEWEST_MARKS) yield DRAWING;
  for await (const picture of picturesOn(page, commands, reading.seenPictures)) {
    if (reading.work > WORK.most) throw new Refusal('long-pdf');
    if (!picture) yield { unread: 'picture', files: [] };
    else if (Math.min(picture.width, picture.height) >= SMALLEST_CODE) {
      reading.work += WORK.picture + picture.width * picture.height * WORK.pixel;
      yield* itemsInPicture(pixelsOf(picture), true, reading.tools);
    }
  }
}

async function* onPage(page: PDFPageProxy, reading: Reading): AsyncGenerator<Item> {
  const annotations = (await page.getAnnotations()) as Annotation[];
  const areas = annotations.flatMap(({ unsafeUrl, url, rect }): LinkArea[] => {
    const href = url ?? unsafeUrl;
    return href ? [{ href, rect }] : [];
  });
  const isWhole = reading.work <= WORK.most;
  const runs = isWhole ? ((await page.getTextContent()).items as TextRun[]) : [];
  reading.work += runs.reduce((work, { str }) => work + str.length * WORK.character, WORK.page);
  yield* linksOnPage(areas, runs);
  for (const { file, actions } of annotations)
    yield* [...(file ? [asPart(file)] : []), ...inScripts(actions)];
  yield* isWhole ? inPictures(page, reading) : [{ unread: 'long-pdf', files: [] } as const];
}

async function* inDocument(
  document: PDFDocumentProxy,
  spend: Spend,
  tools: PictureTools,
): AsyncGenerator<Item> {
  const reading: Reading = { tools, seenPictures: new Set(), work: 0 };
  for (let number = 1; number <= Math.min(document.numPages, MOST_PAGES); number++) {
    spend('parts', 1);
    try {
      const page = await document.getPage(number);
      for await (const item of onPage(page, reading))
        yield 'link' in item
          ? {
              ...item,
              place: { files: [], page: number, ...(item.place.field && { field: item.place.field }) },
            }
          : item;
      page.cleanup();
    } catch (error) {
      yield { unread: error instanceof Refusal ? error.reason : 'damaged', files: [] };
    }
  }
  yield* Object.values(((await document.getAttachments()) ?? {}) as Record<string, Embedded>).map(asPart);
  yield* inScripts((await document.getJSActions()) as Scripts | null);
}

async function* throughLibrary(source: Source, spend: Spend, tools: PictureTools): AsyncGenerator<Item> {
  if (await unpacksTooFar(source)) throw new Refusal('long-pdf');
  const task = getDocument({
    // Pass a copy, because the library takes ownership of the buffer.
    data: new Uint8Array(source.content as Uint8Array),
    verbosity: VerbosityLevel.WARNINGS,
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
  const watch = watchForSkips();
  try {
    yield* inDocument(await task.promise, spend, tools);
    if (watch.hasSkipped()) yield { unread: 'damaged', files: [] };
  } catch (error) {
    const needsPassword = (error as { code?: number }).code === PasswordResponses.NEED_PASSWORD;
    throw error instanceof Refusal ? error : new Refusal(needsPassword ? 'encrypted' : 'damaged');
  } finally {
    await task.destroy().finally(watch.end);
  }
}

const PICTURE_SIZE = /\/(?:Width|Height)\s+(\d+)\b[^]{0,300}?\/(?:Width|Height)\s+(\d+)/g;
const WRITTEN_ADDRESS = /\/URI\s*\(((?:[^\\()]|\\[^]){1,5000})/g;

export async function* readPdf(source: Source, spend: Spend, tools: PictureTools): AsyncGenerator<Item> {
  // The library silently skips any picture over `MOST_PIXELS`, so report those here.
  for (const [, one, other] of source.raw.matchAll(PICTURE_SIZE))
    if (Number(one) * Number(other) > MOST_PIXELS) yield { unread: 'long-pdf', files: [] };
  // Search the raw bytes too. The library omits links that open with the document, and every link in a damaged one.
  const written = Array.from(source.raw.matchAll(WRITTEN_ADDRESS), ([, href = '']) => ({
    href: href.replaceAll('\\', ''),
  }));
  try {
    yield* throughLibrary(source, spend, tools);
  } finally {
    yield* inDoubt(written, 1);
  }
}
