import { prepareZXingModule, readBarcodes, type ReaderOptions, type ReadResult } from 'zxing-wasm/reader';
import { Refusal } from './limits';
import type { Item, PictureTools, Pixels } from './part';
import { linksInText } from './plain-text';

/** A code has at least this many modules along a side. */
export const SMALLEST_CODE = 21;
/** A code is still legible at this size, and a photograph at full size takes seconds. */
export const LONGEST_SIDE = 3000;
const [BLACK, WHITE] = [0, 255];

/** Taking every `step`th pixel brings a picture within `LONGEST_SIDE`, and leaves it this many across and down. */
export function sampled(width: number, height: number): Record<'step' | 'across' | 'down', number> {
  const step = Math.ceil(Math.max(width, height) / LONGEST_SIDE);
  return { step, across: Math.ceil(width / step), down: Math.ceil(height / step) };
}

/** Draws the picture on a background, at most `LONGEST_SIDE` across. `isClear` is true if any pixel is not opaque. */
function drawnOn(
  { width, height, data }: Pixels,
  background: number,
): Pixels & { readonly isClear: boolean } {
  const { step, across, down } = sampled(width, height);
  const drawn = new Uint8ClampedArray(4 * across * down).fill(WHITE);
  let isClear = false;
  for (let at = 0; at < across * down; at++) {
    const from = 4 * step * (Math.floor(at / across) * width + (at % across));
    const opacity = (data[from + 3] ?? WHITE) / WHITE;
    isClear ||= opacity < 1;
    for (let channel = 0; channel < 3; channel++)
      drawn[4 * at + channel] = (data[from + channel] ?? 0) * opacity + background * (1 - opacity);
  }
  return { width: across, height: down, data: drawn, isClear };
}

const DECODING: ReaderOptions = {
  formats: ['QRCode'],
  textMode: 'Plain',
  returnErrors: true,
  // A code may be made of separate dots. Closing small gaps, at each half of the picture's size, joins them.
  tryDenoise: true,
  downscaleFactor: 2,
  downscaleThreshold: 60,
};

const prepared = new WeakMap<PictureTools, Promise<unknown>>();

async function codesIn(picture: Uint8Array | Pixels, tools: PictureTools): Promise<ReadResult[]> {
  if (!prepared.has(tools))
    prepared.set(
      tools,
      // Given its WebAssembly, the decoder fetches nothing.
      tools
        .loadDecoder()
        .then((wasmBinary) => prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true })),
    );
  await prepared.get(tools);
  const decode = (drawn: Pixels | Uint8Array): Promise<ReadResult[]> =>
    readBarcodes(drawn as ImageData, DECODING);
  const pixels = picture instanceof Uint8Array ? await tools.pixelsOf(picture) : picture;
  if (pixels instanceof Uint8Array) return decode(pixels);
  // A code on a clear background may be meant for white paper, or for a dark page.
  const onWhite = drawnOn(pixels, WHITE);
  return [...(await decode(onWhite)), ...(onWhite.isClear ? await decode(drawnOn(pixels, BLACK)) : [])];
}

/** Whether two finds are of one code. A failed try at one of the sizes may have no place, and is then no other code. */
function isAtSamePlace({ position: one }: ReadResult, { position: other }: ReadResult): boolean {
  const centreOf = ({ topLeft, bottomRight }: typeof one): [number, number] => [
    (topLeft.x + bottomRight.x) / 2,
    (topLeft.y + bottomRight.y) / 2,
  ];
  const [[x, y], [otherX, otherY]] = [centreOf(one), centreOf(other)];
  return (
    otherX === 0 || Math.hypot(x - otherX, y - otherY) < Math.hypot(x - one.topLeft.x, y - one.topLeft.y)
  );
}

/** The links in a picture's QR codes. Most pictures have none, which is worth a word only if a person chose this one. */
export async function* itemsInPicture(
  picture: Uint8Array | Pixels,
  tools: PictureTools,
  isChosen = false,
): AsyncGenerator<Item> {
  const codes = await codesIn(picture, tools).catch(() => Promise.reject(new Refusal('picture')));
  const read = codes.filter(({ isValid }) => isValid);
  if (codes.length === 0 && isChosen) throw new Refusal('no-qr-code');
  // The decoder also tells of a code whose three corners it found, and which it could not read.
  if (codes.some((code) => !read.some((one) => isAtSamePlace(one, code))))
    yield { unread: 'damaged-qr-code', files: [] };
  const texts = new Set(read.map(({ text }) => text));
  for (const text of texts) {
    const found = [...linksInText(text)];
    // A code with no link is reported without its content, since Wi-Fi and two-factor codes hold secrets.
    if (isChosen && found.every(({ isDoubtful }) => isDoubtful)) yield { unread: 'other-qr-code', files: [] };
    for (const one of found) yield { ...one, place: { files: [], field: 'qr-code' } };
  }
}
