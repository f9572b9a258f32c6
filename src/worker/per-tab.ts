import browser from 'webextension-polyfill';
import { takeTurns } from './turns';

type Read<Value> = (tabId: number) => Promise<Value>;

interface Memory {
  readonly get: (key: string) => Promise<unknown>;
  readonly set: (key: string, value: unknown) => Promise<void>;
  readonly remove: (key: string) => Promise<unknown>;
}

const SESSION: Memory = {
  get: async (key) => (await browser.storage.session.get(key))[key],
  set: (key, value) => browser.storage.session.set({ [key]: value }),
  remove: (key) => browser.storage.session.remove(key),
};

const cached = (key: string): string => `https://tabs.invalid/${key}`;

/**
 * Chrome ends its private worker with the last private window, before that can clear up, and session storage would keep
 * what it had stored. A private window's cache is in memory, and goes with it.
 */
const PRIVATE_CACHE: Memory = {
  get: async (key) => (await (await caches.match(cached(key)))?.json()) as unknown,
  set: async (key, value) => (await caches.open('tabs')).put(cached(key), Response.json(value)),
  remove: async (key) => (await caches.open('tabs')).delete(cached(key)),
};

/** A value for each tab. It outlives the worker, and is never written to disk. */
export interface PerTab<Value> {
  /** Waits for earlier changes, so that a page knows of what happened just before it loaded. */
  readonly read: Read<Value>;
  /** Changes are made in turn. One that needs another tab's value must get it with the `read` that it is given. */
  readonly change: (
    tabId: number,
    next: (value: Value, read: Read<Value>) => Value | Promise<Value>,
  ) => Promise<void>;
  readonly forget: (tabId: number) => void;
}

export function keepPerTab<Value>(name: string, empty: Value): PerTab<Value> {
  const inTurn = takeTurns();
  const memory = browser.extension.inIncognitoContext ? PRIVATE_CACHE : SESSION;
  const load: Read<Value> = async (tabId) => ((await memory.get(name + tabId)) as Value | undefined) ?? empty;
  return {
    // Reads don't wait for each other, since every frame of a page may make one.
    read: (tabId) => inTurn(() => Promise.resolve(tabId)).then(load),
    change: (tabId, next) =>
      inTurn(async () => memory.set(name + tabId, await next(await load(tabId), load))),
    forget: (tabId) => void inTurn(() => memory.remove(name + tabId)),
  };
}
