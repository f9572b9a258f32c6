import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Pixels } from '../src/input/qr';

/** Decodes a PNG or a JPEG. Any other picture throws. */
export function pixelsOf(bytes: Uint8Array): Pixels {
  return bytes[0] === 0xff ? jpeg.decode(bytes, { useTArray: true }) : PNG.sync.read(Buffer.from(bytes));
}
