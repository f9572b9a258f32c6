import browser from 'webextension-polyfill';
import type { FrameRequest } from '../platform/messages';
import { answer, isPrerendering, rescan } from './answer';
import { createParts, type Parts } from './parts';

/** The scan waits for the parser, so as not to slow it. A page that streams for ever is scanned after this long. */
const SLOW_LOAD_MS = 1500;

function run(parts: Parts): void {
  const { store, badge, attention, signal, isAlive, checkOwnAddress } = parts;
  const { checkForSilentChange, scanOnce } = parts.scanner;
  const { onClick, onEnter } = parts.guard;
  const takePanelEvent = parts.panels.takeEvent;

  function reportIfWarned(): void {
    if (store.warnings.size > 0) badge.markStale();
    badge.update();
  }

  const LISTENERS: { [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => unknown } = {
    pointerover: attention.onPointer,
    pointermove: attention.onPointer,
    pointerdown: (event) => takePanelEvent(event) || attention.onPointer(event),
    pointerout: attention.onPointerOut,
    keydown: (event) => takePanelEvent(event) || onEnter(event) || attention.onKeyDown(event),
    keyup: (event) => takePanelEvent(event) || attention.onFocus(event),
    focusin: attention.onFocus,
    focusout: attention.onBlur,
    scroll: attention.onScroll,
    wheel: attention.onWheel,
    click: (event) => takePanelEvent(event) || onClick(event),
    auxclick: (event) => takePanelEvent(event) || onClick(event),

    pagehide() {
      attention.leave();
      reportIfWarned();
    },
    // The back/forward cache loses the badge, and hears nothing of changed settings.
    pageshow({ persisted }) {
      if (!persisted) return checkForSilentChange();
      rescan(parts);
      reportIfWarned();
    },
  };

  function dispatch(event: Event): void {
    // A page can dispatch any event it likes, but not a trusted one.
    if (event.isTrusted) (LISTENERS[event.type as keyof WindowEventMap] as (event: Event) => unknown)(event);
  }

  function listen(): void {
    // Capturing on the window, from the document's start, comes before anything that a page can stop.
    for (const type of Object.keys(LISTENERS))
      window.addEventListener(type, dispatch, { capture: true, passive: type === 'wheel', signal });
    // A script that has loaded may have defined custom elements. Its event doesn't reach the window.
    document.addEventListener('load', checkForSilentChange, { capture: true, signal });
  }

  function begin(): void {
    void checkOwnAddress();
    if (document.readyState !== 'loading') return scanOnce();
    const timer = setTimeout(scanOnce, SLOW_LOAD_MS);
    window.addEventListener(
      'DOMContentLoaded',
      ({ isTrusted }) => {
        if (!isTrusted) return;
        clearTimeout(timer);
        scanOnce();
      },
      { capture: true, signal },
    );
  }

  listen();
  // `document.open()` erases every listener, and replaces the root element.
  new MutationObserver(() => isAlive() && listen()).observe(document, { childList: true });
  (window as { navigation?: EventTarget }).navigation?.addEventListener?.(
    'currententrychange',
    checkForSilentChange,
    { signal },
  );
  browser.runtime.onMessage.addListener((request: unknown) => {
    const reply = answer(parts, request as FrameRequest);
    return reply === undefined ? undefined : Promise.resolve(reply);
  });

  if (isPrerendering())
    document.addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && begin(), { signal });
  else begin();
}

export function startInFrame(): void {
  // The manifest and the worker can both inject the script. Their scope is the extension's own, not the page's.
  const scope = globalThis as { wheretoIsRunning?: unknown };
  if (typeof scope.wheretoIsRunning === 'function' && (scope.wheretoIsRunning as () => boolean)()) return;
  const parts = createParts();
  scope.wheretoIsRunning = parts.isAlive;
  run(parts);
}
