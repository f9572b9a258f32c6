import jpeg from 'jpeg-js';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PNG } from 'pngjs';
import { LIMITS } from '../src/input/limits';
import type { PictureTools } from '../src/input/part';

const DECODER_FILE = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');

/** The reader has held a picture to its limit on pixels before it comes here. */
const JPEG = { useTArray: true, maxResolutionInMP: LIMITS.megapixels, maxMemoryUsageInMB: 4096 } as const;

export const PICTURE_TOOLS: PictureTools = {
  pixelsOf: (bytes) =>
    bytes[0] === 0xff
      ? jpeg.decode(bytes, JPEG)
      : bytes[0] === 0x89
        ? PNG.sync.read(Buffer.from(bytes))
        : bytes,
  loadDecoder: async () => new Uint8Array(await readFile(DECODER_FILE)).buffer,
};
