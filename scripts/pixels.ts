import { createRequire } from 'node:module';
import { pictureToolsWith } from '../src/command/pictures';

export const DECODER_FILE = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
export const PICTURE_TOOLS = pictureToolsWith(DECODER_FILE);
