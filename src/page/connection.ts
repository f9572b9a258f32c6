import type { FrameRequest, WorkerReply } from '../platform/messages';
import type { Request } from '../platform/requests';

// The polyfill would take longer to start in each frame than all the rest, and both browsers have these three without it.
declare const chrome: {
  readonly runtime?: {
    readonly id?: string;
    readonly sendMessage: (request: Request) => Promise<never>;
    readonly onMessage: {
      readonly addListener: (
        listener: (request: FrameRequest, sender: unknown, reply: (answer: unknown) => void) => boolean,
      ) => void;
    };
  };
};

/** Answers a request from the worker or the popup, or gives undefined. */
export type Answer = (request: FrameRequest) => unknown;

/** Gives undefined if the worker stopped before it answered. Nothing is ever thrown into the page's console. */
export type Ask = <Sent extends Request>(request: Sent) => Promise<WorkerReply<Sent['type']> | undefined>;

/** A frame's tie to the extension. */
export interface Connection {
  /** The content script's lifetime. Only the loss of the extension ends it; nothing that a page does can. */
  readonly signal: AbortSignal;
  /** After an update or removal the old script lives on, cut off. It finds out here, and takes itself down. */
  readonly isAlive: () => boolean;
  readonly ask: Ask;
  /** Starts answering, as asking does too. Most frames have no links, and never pay for the extension's API. */
  readonly listen: () => void;
}

export function connect(answer: Answer): Connection {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let isListening = false;

  function isAlive(): boolean {
    if (!signal.aborted && !chrome.runtime?.id) lifetime.abort();
    return !signal.aborted;
  }

  function listen(): void {
    if (isListening || !isAlive()) return;
    isListening = true;
    chrome.runtime?.onMessage.addListener((request, _, reply) => {
      const result = answer(request);
      if (result !== undefined) void Promise.resolve(result).then(reply);
      return result !== undefined;
    });
  }

  const ask: Ask = async (request) => {
    try {
      listen();
      return isAlive() ? await chrome.runtime?.sendMessage(request) : undefined;
    } catch {
      isAlive();
      return undefined;
    }
  };

  return { signal, isAlive, ask, listen };
}
