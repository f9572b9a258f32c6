import { imageMeta } from 'image-meta';
import { MOST_MEGAPIXELS, Refusal } from '../limits';
import type { Format, Item, Source } from '../part';
import { itemsInPicture, SMALLEST_CODE } from '../qr-codes';
import { firstBytes } from './binary';

const SIGNATURE = /^(?:.PNG\r|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|....ftyp(?:avif|heic))/s;

function sizeOf(bytes: Uint8Array): { width: number; height: number } {
  try {
    return imageMeta(bytes);
  } catch {
    throw new Refusal('picture');
  }
}

const LAST_CHUNK = [0, 0, 0, 0, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];

/** Programs show a PNG that lacks its last chunk or has bytes after it, but decoders refuse one. */
function withProperEnd(png: Uint8Array, raw: string): Uint8Array {
  const end = raw.search(/\0{4}IEND|$/);
  const whole = new Uint8Array(end + LAST_CHUNK.length);
  whole.set(png.subarray(0, end));
  whole.set(LAST_CHUNK, end);
  return whole;
}

/** A picture, for its QR codes. */
export const picture: Format = {
  fits: (source) => SIGNATURE.test(firstBytes(source) ?? ''),
  async *read(source, spend, tools): AsyncGenerator<Item> {
    const { content, isChosen = false } = source as Source & { content: Uint8Array };
    const bytes = content[0] === 0x89 ? withProperEnd(content, source.raw) : content;
    const { width, height } = sizeOf(bytes);
    if (width * height > MOST_MEGAPIXELS * 1e6) throw new Refusal('large-picture');
    spend('megapixels', (width * height) / 1e6);
    if (Math.min(width, height) >= SMALLEST_CODE) yield* itemsInPicture(bytes, tools, isChosen);
    else if (isChosen) throw new Refusal('no-qr-code');
  },
};
