import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Refusal, type Spend } from '../limits';
import type { Part } from '../part';

export interface Packed {
  readonly name: string;
  /** If the file can't be unpacked, the content is empty and `unreadable` says why. */
  readonly unpack: () => Promise<Pick<Part, 'content' | 'unreadable'>>;
}

/** What macOS adds to an archive about each file. */
const FINDER_DATA = /^__MACOSX\/(?:.*\/)?\._|(?:^|\/)\.DS_Store$/;

async function unpack(entry: FileEntry, spend: Spend): ReturnType<Packed['unpack']> {
  try {
    if (entry.encrypted) throw new Refusal('encrypted');
    // The library never unpacks more than the size that the archive states, so limits can be checked in advance.
    spend('unpacked', entry.uncompressedSize / 1e6);
    return { content: await entry.getData(new Uint8ArrayWriter(), { useWebWorkers: false }) };
  } catch (error) {
    return { content: '', unreadable: error instanceof Refusal ? error.reason : 'damaged' };
  }
}

export async function filesInArchive(bytes: Uint8Array, spend: Spend): Promise<Packed[]> {
  const files: Packed[] = [];
  // Nothing is written to a disk, so a name such as `../x` does no harm.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    filenameValidation: 'tolerant',
    extractPrependedData: true,
  });
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      spend('packed', 1);
      if (!entry.directory && !FINDER_DATA.test(entry.filename))
        files.push({ name: entry.filename, unpack: () => unpack(entry, spend) });
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('damaged');
  }
  // Two archives can be joined, and programs differ in which of them they show.
  const { prependedData: content } = reader;
  if (content?.length) files.push({ name: '…', unpack: () => Promise.resolve({ content }) });
  return files;
}
