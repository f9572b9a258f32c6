import type { createReader } from './reader/reader';
import type { describeBase } from './tools/base';
import type { locate } from './tools/locate';

/**
 * Code that few frames need is in scripts of its own: the popup puts `tools` into a frame before it asks, and the worker
 * `reader` into a page that nobody vouches for. They meet the main script in the extension's global scope, which the page
 * can't see.
 */
export const scope = globalThis as {
  /** A page's element with this id would show here too, so its type is checked. */
  wheretoIsRunning?: unknown;
  wheretoTools?: { readonly describeBase: typeof describeBase; readonly locate: typeof locate };
  /** A frame with no links starts answering only when this is called. */
  wheretoListen?: () => void;
  wheretoTakeReader?: (create: typeof createReader) => void;
};
