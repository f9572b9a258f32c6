// The PDF library unpacks whatever a page names, at any size, and can't be stopped. So the sizes are checked first.
import type { Source } from '../part';

/** A stream grows at most a thousandfold, so a shorter one can pass no limit. */
const SHORTEST_CHECKED = 10_000;
/** In bytes. A page's drawing commands are much slower to read than pixels are. */
const LARGEST = { commands: 20e6, picture: 100e6, all: 400e6 };

async function unpackedSize(bytes: Uint8Array, most: number): Promise<number> {
  const reader = new Blob([bytes as Uint8Array<ArrayBuffer>])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .getReader();
  let size = 0;
  try {
    for (let chunk = await reader.read(); !chunk.done && size <= most; chunk = await reader.read())
      size += chunk.value.length;
    await reader.cancel();
  } catch {
    // The stream uses another compression, or has extra bytes after its end.
  }
  return size;
}

export async function unpacksTooFar({ content, raw }: Source): Promise<boolean> {
  const starts = /(?<!end)stream\r?\n/g;
  let all = 0;
  for (let start = starts.exec(raw); start; start = starts.exec(raw)) {
    const [from, found] = [starts.lastIndex, raw.indexOf('endstream', starts.lastIndex)];
    starts.lastIndex = found < 0 ? raw.length : found;
    if (starts.lastIndex - from < SHORTEST_CHECKED) continue;
    const isPicture = /\/Subtype\s*\/Image(?![^]*endobj)/.test(raw.slice(Math.max(0, from - 1000), from));
    const most = LARGEST[isPicture ? 'picture' : 'commands'];
    const size = await unpackedSize((content as Uint8Array).subarray(from, starts.lastIndex), most);
    all += size;
    if (size > most || all > LARGEST.all) return true;
  }
  return false;
}
