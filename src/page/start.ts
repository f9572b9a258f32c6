import { answerExtension, isPrerendering } from './answer';
import { routeEvents } from './events';
import { createFeatures, type Features } from './features';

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

function run(features: Features): void {
  const { scanner, signal } = features;
  const listen = routeEvents(features);
  listen();
  // `document.open()` erases every listener, and replaces the root element.
  new MutationObserver(() => !signal.aborted && listen()).observe(document, { childList: true });
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener?.('currententrychange', scanner.checkForSilentChange, { signal });

  async function begin(): Promise<void> {
    // The verdict on the page's own address says which links the scan can pass over.
    await Promise.all([features.checkOwnAddress(), untilParsed(signal)]);
    scanner.scan();
  }

  if (isPrerendering())
    document.addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && void begin(), { signal });
  else void begin();
}

export function startInFrame(): void {
  // The manifest and the worker can both inject the script. Their scope is the extension's own, not the page's.
  const scope = globalThis as { wheretoIsRunning?: unknown };
  if (typeof scope.wheretoIsRunning === 'function' && (scope.wheretoIsRunning as () => boolean)()) return;
  const features: Features = createFeatures((request) => answerExtension(features, request));
  scope.wheretoIsRunning = features.isAlive;
  run(features);
}
