import browser from 'webextension-polyfill';
import type { WorkerReply } from '../platform/messages';
import type { Request } from '../platform/requests';
import { askWorker } from '../platform/send';

/** Gives undefined if the worker stopped before it answered. Nothing is ever thrown into the page's console. */
export type Ask = <Sent extends Request>(request: Sent) => Promise<WorkerReply<Sent['type']> | undefined>;

/** A frame's tie to the extension. */
export interface Connection {
  /** The content script's lifetime. Only the loss of the extension ends it; nothing that a page does can. */
  readonly signal: AbortSignal;
  /** After an update or removal the old script lives on, cut off. It finds out here, and takes itself down. */
  readonly isAlive: () => boolean;
  readonly ask: Ask;
}

export function connect(): Connection {
  const lifetime = new AbortController();
  const { signal } = lifetime;

  function isAlive(): boolean {
    if (!signal.aborted && !browser.runtime?.id) lifetime.abort();
    return !signal.aborted;
  }

  const ask: Ask = async (request) => {
    try {
      return isAlive() ? await askWorker(request) : undefined;
    } catch {
      isAlive();
      return undefined;
    }
  };

  return { signal, isAlive, ask };
}
