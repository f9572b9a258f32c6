import { ImageKind, OPS, type PDFPageProxy } from 'unpdf/pdfjs';
import type { Pixels } from '../part';
import { sampled } from '../qr-codes';

/** A picture as the library has decoded it. A stencil has no `kind`, and one bit for each pixel. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly kind?: number;
  readonly data: Uint8Array | string;
}

const BY_NAME: readonly number[] = [OPS.paintImageXObject, OPS.paintImageXObjectRepeat];
const GIVEN: readonly number[] = [
  OPS.paintInlineImageXObject,
  OPS.paintImageMaskXObject,
  OPS.paintImageMaskXObjectRepeat,
];

/** The pictures that a page paints, each once, and null for one that could not be decoded. `seen` has those of earlier pages. */
export async function* picturesOn(page: PDFPageProxy, seen: Set<string>): AsyncGenerator<Picture | null> {
  const { fnArray, argsArray } = await page.getOperatorList();
  for (const [at, command] of fnArray.entries()) {
    if (!BY_NAME.includes(command) && !GIVEN.includes(command)) continue;
    const [first] = argsArray[at] as [string | Picture];
    const name = typeof first === 'string' ? first : first.data;
    if (typeof name !== 'string') yield first as Picture;
    else if (!seen.has(name)) {
      seen.add(name);
      const objects = name.startsWith('g_') ? page.commonObjs : page.objs;
      yield await new Promise<Picture | null>((resolve) => void objects.get(name, resolve));
    }
  }
}

export function pixelsOf({ width, height, kind, data }: Picture): Pixels {
  const bytes = data as Uint8Array;
  if (kind === ImageKind.RGBA_32BPP) return { width, height, data: bytes };
  const { step, across, down } = sampled(width, height);
  const pixels = new Uint8Array(4 * across * down).fill(255);
  for (let at = 0; at < across * down; at++) {
    const [x, y] = [step * (at % across), step * Math.floor(at / across)];
    // Use the green channel as the pixel's brightness.
    pixels[4 * at] =
      pixels[4 * at + 1] =
      pixels[4 * at + 2] =
        kind === ImageKind.RGB_24BPP
          ? (bytes[3 * (y * width + x) + 1] ?? 0)
          : 255 * (((bytes[y * Math.ceil(width / 8) + (x >> 3)] ?? 0) >> (7 - (x & 7))) & 1);
  }
  return { width: across, height: down, data: pixels };
}
