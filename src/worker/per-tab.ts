import browser from 'webextension-polyfill';
import { takeTurns } from './turns';

type Read<Value> = (tabId: number) => Promise<Value>;

/** A value for each tab. It is kept in session storage, which outlives the worker and is never written to disk. */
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
  const load: Read<Value> = async (tabId) =>
    ((await browser.storage.session.get(name + tabId))[name + tabId] as Value | undefined) ?? empty;
  return {
    // Reads don't wait for each other, since every frame of a page may make one.
    read: (tabId) => inTurn(() => Promise.resolve(tabId)).then(load),
    change: (tabId, next) =>
      inTurn(async () =>
        browser.storage.session.set({ [name + tabId]: await next(await load(tabId), load) }),
      ),
    forget: (tabId) => void inTurn(() => browser.storage.session.remove(name + tabId)),
  };
}
