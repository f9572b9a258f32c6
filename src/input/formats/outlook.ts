import type { Format, Item } from '../part';
import { firstBytes } from './binary';

/** Outlook's `.msg`. Older and encrypted Office files have the same container, and are refused by name. */
export const outlook: Format = {
  fits: (source) => /^\xd0\xcf.\xe0/.test(firstBytes(source) ?? ''),
  async *read({ content }, spend): AsyncGenerator<Item> {
    yield* (await import('../documents/message')).readMessage(content as Uint8Array, spend);
  },
};
