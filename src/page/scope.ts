import type { createReader } from './reader/reader';
import type { describeBase } from './tools/base';
import type { locate } from './tools/locate';

/**
 * Code that few frames need is in separate scripts. The popup injects the tools before it queries a frame, and the
 * worker injects the reader into a page that warns or isn't on an established site. These scripts reach the main one
 * through the extension's global scope, which the page can't see.
 */
export const scope = globalThis as {
  /** A page's element with this id would show here too, so its type is checked. */
  wheretoIsRunning?: unknown;
  wheretoTools?: { readonly describeBase: typeof describeBase; readonly locate: typeof locate };
  /** A frame with no links starts answering only when this is called. */
  wheretoListen?: () => void;
  wheretoTakeReader?: (create: typeof createReader) => void;
};
