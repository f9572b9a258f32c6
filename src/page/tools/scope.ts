import type { describeBase } from './base';
import type { locate } from './locate';

/**
 * The code that only the popup needs is a script of its own, which the popup puts into a frame before it asks.
 * The two scripts meet in the extension's global scope, which the page can't see.
 */
export const scope = globalThis as {
  wheretoTools?: { readonly describeBase: typeof describeBase; readonly locate: typeof locate };
};
