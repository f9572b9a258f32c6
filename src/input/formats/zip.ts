import type { Format, Item } from '../part';
import { firstBytes } from './binary';

/** A ZIP archive, which is also what Office's and LibreOffice's files are. */
export const zip: Format = {
  kind: 'file',
  fits: (source) => /^PK[^ -~]{2}/.test(firstBytes(source) ?? ''),
  async *read({ content }, spend): AsyncGenerator<Item> {
    const [{ filesInArchive }, { isOffice, readOffice }] = await Promise.all([
      import('../documents/archive'),
      import('../documents/office'),
    ]);
    const files = await filesInArchive(content as Uint8Array, spend);
    if (isOffice(files)) yield* readOffice(files, spend);
    else for (const { name, unpack } of files) yield { name, isAttachment: true, ...(await unpack()) };
  },
};
