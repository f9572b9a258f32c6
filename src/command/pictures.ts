import jpeg from 'jpeg-js';
import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { MOST_MEGAPIXELS } from '../input/limits';
import type { PictureTools } from '../input/part';

/** The input reader has already checked the picture against the pixel limit. */
const JPEG = { useTArray: true, maxResolutionInMP: MOST_MEGAPIXELS, maxMemoryUsageInMB: 4096 } as const;

/** `decoderFile` is the QR decoder's WebAssembly. */
export function pictureToolsWith(decoderFile: string | URL): PictureTools {
  return {
    pixelsOf(bytes) {
      if (bytes[0] === 0xff) return jpeg.decode(bytes, JPEG);
      if (bytes[0] === 0x89) return PNG.sync.read(Buffer.from(bytes));
      // The QR decoder itself reads GIF and BMP.
      if (/^[GB]/.test(String.fromCharCode(bytes[0] ?? 0))) return bytes;
      throw new Error('No decoder for this kind of picture');
    },
    loadDecoder: async () => new Uint8Array(await readFile(decoderFile)).buffer,
  };
}
