import { answer, isPrerendering, rescan } from './answer';
import { createParts, type Parts } from './parts';

/** The scan waits for the parser, so as not to slow it. A page that streams for ever is scanned after this long. */
const SLOW_LOAD_MS = 1500;

function untilParsed(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState !== 'loading') return resolve(null);
    const timer = setTimeout(resolve, SLOW_LOAD_MS);
    const onParsed = ({ isTrusted }: Event): unknown => isTrusted && resolve(clearTimeout(timer));
    window.addEventListener('DOMContentLoaded', onParsed, { capture: true, signal });
  });
}

function run(parts: Parts): void {
  const { store, badge, attention, signal, checkOwnAddress } = parts;
  const { checkForSilentChange, scan } = parts.scanner;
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

  async function begin(): Promise<void> {
    // The verdict on the page's own address says which links the scan can pass over.
    await Promise.all([checkOwnAddress(), untilParsed(signal)]);
    scan();
  }

  listen();
  // `document.open()` erases every listener, and replaces the root element.
  new MutationObserver(() => !signal.aborted && listen()).observe(document, { childList: true });
  (window as { navigation?: EventTarget }).navigation?.addEventListener?.(
    'currententrychange',
    checkForSilentChange,
    { signal },
  );

  if (isPrerendering())
    document.addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && void begin(), { signal });
  else void begin();
}

export function startInFrame(): void {
  // The manifest and the worker can both inject the script. Their scope is the extension's own, not the page's.
  const scope = globalThis as { wheretoIsRunning?: unknown };
  if (typeof scope.wheretoIsRunning === 'function' && (scope.wheretoIsRunning as () => boolean)()) return;
  const parts: Parts = createParts((request) => answer(parts, request));
  scope.wheretoIsRunning = parts.isAlive;
  run(parts);
}
