import type { FrameRequest, WorkerReply } from '../platform/messages';
import type { Request } from '../platform/requests';

// The WebExtension polyfill would take longer to start in each frame than the rest of the script. Both browsers provide
// these three APIs without it.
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

/** A frame's connection to the rest of the extension. */
export interface Connection {
  /** Aborts when the extension is updated or removed, which ends the content script. A page can't abort it. */
  readonly signal: AbortSignal;
  /** After an update or removal the old script keeps running, disconnected. This detects that and aborts `signal`. */
  readonly isAlive: () => boolean;
  readonly ask: Ask;
  /**
   * Starts answering messages; `ask` calls it too. Most frames have no links, and so avoid setting up the extension
   * API.
   */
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
