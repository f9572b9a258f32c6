import { imageMeta } from 'image-meta';
import { MOST_MEGAPIXELS, Refusal } from '../limits';
import type { Format, Item } from '../part';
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

/** A picture, for its QR codes. */
export const picture: Format = {
  fits: (source) => SIGNATURE.test(firstBytes(source) ?? ''),
  async *read({ content, isChosen = false }, spend, tools): AsyncGenerator<Item> {
    const bytes = content as Uint8Array;
    const { width, height } = sizeOf(bytes);
    if (width * height > MOST_MEGAPIXELS * 1e6) throw new Refusal('large-picture');
    spend('megapixels', (width * height) / 1e6);
    if (Math.min(width, height) >= SMALLEST_CODE) yield* itemsInPicture(bytes, tools, isChosen);
    else if (isChosen) throw new Refusal('no-qr-code');
  },
};
