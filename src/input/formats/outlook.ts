import type { Format, Item } from '../part';
import { firstBytes } from './binary';

/** Outlook's `.msg`. Old and encrypted Office files use the same container, and are refused with their own reasons. */
export const outlook: Format = {
  fits: (source) => /^\xd0\xcf.\xe0/.test(firstBytes(source) ?? ''),
  async *read({ content }, spend): AsyncGenerator<Item> {
    yield* (await import('../documents/message')).readMessage(content as Uint8Array, spend);
  },
};
