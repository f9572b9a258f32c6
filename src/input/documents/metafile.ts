import type { Part } from '../part';

/** The start of a PNG or a JPEG, or the heading of a bitmap: its own length, a width, a height, one plane and a depth. */
const PICTURE = /.PNG\r\n|\xff\xd8\xff[\xdb\xe0\xe1]|\(\0\0\0..\0\0..[\0\xff]{2}[^\0]\0[^\0]\0\0\0\0\0/gs;
const [FILE_HEADING, BITMAP_HEADING] = [14, 40];
const MOST_PICTURES = 20;

function asBitmapFile(bitmap: Uint8Array): Uint8Array {
  const file = new Uint8Array(FILE_HEADING + bitmap.length);
  file.set([0x42, 0x4d]);
  file.set(bitmap, FILE_HEADING);
  const view = new DataView(file.buffer);
  const [bits, used] = [view.getUint16(28, true), view.getUint32(46, true)];
  view.setUint32(10, FILE_HEADING + BITMAP_HEADING + 4 * (used || (bits > 8 ? 0 : 2 ** bits)), true);
  return file;
}

/** The pictures inside a drawing in Windows' or LibreOffice's own format. A chance match gives nothing, so each is doubtful. */
export function picturesInMetafile(bytes: Uint8Array): Part[] {
  const starts = [...new TextDecoder('latin1').decode(bytes.subarray(0, -BITMAP_HEADING)).matchAll(PICTURE)];
  return starts.slice(0, MOST_PICTURES).map(({ 0: start, index }) => ({
    content: start.startsWith('(') ? asBitmapFile(bytes.subarray(index)) : bytes.subarray(index),
    isDoubtful: true,
  }));
}
