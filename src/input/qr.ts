import { decodeQR, type FinderPoints } from 'qr/decode.js';
import { Refusal, type FoundLink, type Unread } from './found';
import { linesOf } from './text';
import { linksInLines } from './line-breaks';

/** Red, green, blue and opacity for each pixel. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** For each part of the picture. It ends the search if painting a code out fails. */
const MOST_CODES = 20;
/** For each try, of which a picture with no code takes eleven. */
const MOST_MILLISECONDS = 300;
const WHITE = 255;

/** A code on a clear background is meant for white paper. */
function putOnWhite({ data }: Pixels): void {
  for (let at = 0; at < data.length; at += 4) {
    const clear = WHITE - (data[at + 3] ?? WHITE);
    if (clear > 0)
      for (let channel = at; channel < at + 4; channel++)
        data[channel] = Math.min(WHITE, (data[channel] ?? 0) + clear);
  }
}

function cropped({ width, data }: Pixels, left: number, top: number, across: number, down: number): Pixels {
  const part = new Uint8Array(4 * across * down);
  for (let row = 0; row < down; row++) {
    const start = 4 * ((top + row) * width + left);
    part.set(data.subarray(start, start + 4 * across), 4 * row * across);
  }
  return { width: across, height: down, data: part };
}

/** Reads one code in a part of the picture, and paints it out so that the next can be found. */
function takeCode(picture: Pixels, left: number, top: number, across: number, down: number): string | null {
  let box: FinderPoints['boundingBox'] | undefined;
  try {
    const text = decodeQR(cropped(picture, left, top, across, down), {
      effort: Infinity,
      timeLimit: MOST_MILLISECONDS,
      pointsOnDetect: ({ boundingBox }) => void (box = boundingBox),
    });
    const { x = 0, y = 0, width = across, height = down } = box ?? {};
    for (
      let row = Math.max(0, Math.floor(top + y));
      row < Math.min(picture.height, top + y + height);
      row++
    ) {
      const start = row * picture.width + Math.max(0, Math.floor(left + x));
      picture.data.fill(WHITE, 4 * start, 4 * (start + Math.ceil(width)));
    }
    return text;
  } catch {
    return null;
  }
}

/** The decoder takes the corners of neighbouring codes for one code's, so overlapping parts are tried after the whole. */
function codesIn(picture: Pixels): Set<string> {
  const codes = new Set<string>();
  const halves = [0, 0.25, 0.5];
  const parts = [[0, 0, 1], ...halves.flatMap((x) => halves.map((y) => [x, y, 0.5])), [0, 0, 1]];
  for (const [x = 0, y = 0, share = 1] of parts) {
    const [left, top, across, down] = [
      x * picture.width,
      y * picture.height,
      share * picture.width,
      share * picture.height,
    ].map(Math.floor) as [number, number, number, number];
    for (let tries = 0; tries < MOST_CODES; tries++) {
      const text = takeCode(picture, left, top, across, down);
      if (text === null) break;
      codes.add(text);
    }
  }
  return codes;
}

/** The links in a picture's QR codes. It paints over the pixels. */
export function* linksInPicture(picture: Pixels): Generator<FoundLink | Unread, void> {
  putOnWhite(picture);
  const codes = codesIn(picture);
  if (codes.size === 0) throw new Refusal('no-qr-code');
  for (const code of codes) {
    const links = [...linksInLines(linesOf(code))];
    // What it does hold is not shown, since a code for a network or a second factor holds a secret.
    if (links.length === 0) yield { unread: 'other-qr-code', files: [] };
    for (const { link } of links) yield { link, place: { files: [], field: 'qr-code' } };
  }
}
