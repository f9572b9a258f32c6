import { prepareZXingModule, readBarcodes, type ReadResult } from 'zxing-wasm/reader';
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
    readBarcodes(drawn as ImageData, { formats: ['QRCode'], textMode: 'Plain', returnErrors: true });
  const pixels = picture instanceof Uint8Array ? await tools.pixelsOf(picture) : picture;
  if (pixels instanceof Uint8Array) return decode(pixels);
  // A code on a clear background may be meant for white paper, or for a dark page.
  const onWhite = drawnOn(pixels, WHITE);
  return [...(await decode(onWhite)), ...(onWhite.isClear ? await decode(drawnOn(pixels, BLACK)) : [])];
}

/** The links in a picture's QR codes. An inline picture is usually a logo, so it is no error if it has no code. */
export async function* itemsInPicture(
  picture: Uint8Array | Pixels,
  isInline: boolean,
  tools: PictureTools,
): AsyncGenerator<Item> {
  const codes = await codesIn(picture, tools).catch(() => Promise.reject(new Refusal('picture')));
  const texts = new Set(codes.flatMap(({ isValid, text }) => (isValid ? text : [])));
  // The decoder also tells of a code that it found and could not read.
  if (texts.size === 0 && (codes.length > 0 || !isInline)) throw new Refusal('no-qr-code');
  for (const text of texts) {
    const found = [...linksInText(text)];
    // A code with no link is reported without its content, since Wi-Fi and two-factor codes hold secrets.
    if (found.every(({ isDoubtful }) => isDoubtful)) yield { unread: 'other-qr-code', files: [] };
    for (const one of found) yield { ...one, place: { files: [], field: 'qr-code' } };
  }
}
