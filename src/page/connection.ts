import browser from 'webextension-polyfill';
import { askWorker, type WorkerReply } from '../platform/messages';
import type { Request } from '../platform/requests';

/** The content script's lifetime. Only the loss of the extension ends it; nothing that a page does can. */
const lifetime = new AbortController();
export const { signal } = lifetime;

/** After an update or removal the old script lives on, cut off. It finds out here, and takes itself down. */
export function isAlive(): boolean {
  if (!signal.aborted && !browser.runtime?.id) lifetime.abort();
  return !signal.aborted;
}

/** Gives undefined if the worker stopped before it answered. Nothing is ever thrown into the page's console. */
export async function ask<Sent extends Request>(
  request: Sent,
): Promise<WorkerReply<Sent['type']> | undefined> {
  try {
    return isAlive() ? await askWorker(request) : undefined;
  } catch {
    isAlive();
    return undefined;
  }
}
