import type { Browser } from 'wxt/browser';
import type { FrameRequest, FrameSettings, WorkerReply } from '../platform/messages';
import type { Request } from '../platform/requests';

type Reply = { readonly settings?: FrameSettings } | null;

// The WebExtension polyfill would take longer to start in each frame than the rest of the script. Both browsers provide
// this API without it.
declare const chrome: { readonly runtime?: typeof Browser.runtime };

/** Answers a request from the worker or the popup, or gives undefined. */
export type Answer = (request: FrameRequest) => unknown;

/** Gives undefined if the worker never answered. Nothing is ever thrown into the page's console. */
export type Ask = <Sent extends Request>(request: Sent) => Promise<WorkerReply<Sent['type']> | undefined>;

/** A frame's connection to the rest of the extension. */
export interface Connection {
  /** Aborts when the extension is updated or removed, which ends the content script. A page can't abort it. */
  readonly signal: AbortSignal;
  /** After an update or removal the old script keeps running, disconnected. This detects that and aborts `signal`. */
  readonly isAlive: () => boolean;
  readonly ask: Ask;
  /** The settings that came with the worker's latest reply. */
  readonly settings: () => FrameSettings;
  /** Starts answering messages, as `ask` does too. Most frames have no links, and never set up the extension API. */
  readonly listen: () => void;
}

/** A stopped worker restarts on the next message, so a request that it dropped is sent again. */
const ATTEMPTS = 3;

export function connect(answer: Answer): Connection {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const waiting = new Set<(reply: undefined) => void>();
  let isListening = false;
  let settings: FrameSettings = {
    active: true,
    hoverCard: 'warnings',
    clickGuard: true,
    guardCautions: false,
  };

  function isAlive(): boolean {
    if (!signal.aborted && !chrome.runtime?.id) lifetime.abort();
    return !signal.aborted;
  }

  /** In the back/forward cache a page loses its badge and the replies that it awaits, and misses changes of settings. */
  function onPageShow({ isTrusted, persisted }: PageTransitionEvent): void {
    if (!isTrusted || !persisted) return;
    waiting.forEach((giveUp) => giveUp(undefined));
    answer({ type: 'settings-changed', links: 'all' });
    void ask({ type: 'recount' });
  }

  function listen(): void {
    // `document.open()` erases this one. Adding it twice does nothing.
    window.addEventListener('pageshow', onPageShow, true);
    if (isListening || !isAlive()) return;
    isListening = true;
    chrome.runtime?.onMessage.addListener((request: FrameRequest, _, reply) => {
      const result = answer(request);
      if (result !== undefined) void Promise.resolve(result).then(reply);
      return result !== undefined;
    });
  }

  async function ask<Sent extends Request>(request: Sent): Promise<WorkerReply<Sent['type']> | undefined> {
    listen();
    for (let attempt = 0; attempt < ATTEMPTS && isAlive(); attempt++) {
      const { promise, resolve } = Promise.withResolvers<Reply | undefined>();
      waiting.add(resolve);
      chrome.runtime?.sendMessage<Request, Reply>(request).then(resolve, () => resolve(undefined));
      const reply = await promise.finally(() => waiting.delete(resolve));
      if (reply === undefined) continue;
      settings = reply?.settings ?? settings;
      return reply as WorkerReply<Sent['type']>;
    }
    return undefined;
  }

  return { signal, isAlive, ask, listen, settings: () => settings };
}
