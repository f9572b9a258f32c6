import { answerExtension, isPrerendering } from './answer';
import { routeEvents } from './events';
import { createFeatures, type Features } from './features';
import { untilParsed } from './parsed';
import { scope } from './scope';

function run(features: Features): void {
  const { scanner, signal } = features;
  const listen = routeEvents(features);
  listen();
  // `document.open()` erases every listener, and replaces the root element.
  new MutationObserver(() => !signal.aborted && listen()).observe(document, { childList: true });
  const { navigation } = window as { navigation?: EventTarget };
  navigation?.addEventListener?.('currententrychange', scanner.checkForSilentChange, { signal });
  if (window === window.top)
    navigation?.addEventListener?.('navigate', features.journey.onNavigate, { signal });

  async function begin(): Promise<void> {
    // The verdict on the page's own address says which links the scan can pass over.
    await Promise.all([window === window.top && features.checkPageOnce(), untilParsed(signal)]);
    scanner.scan();
  }

  if (isPrerendering())
    document.addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && void begin(), { signal });
  else void begin();
}

export function startInFrame(): void {
  // The manifest and the worker can both inject the script. Their scope is the extension's own, not the page's.
  if (typeof scope.wheretoIsRunning === 'function' && (scope.wheretoIsRunning as () => boolean)()) return;
  const features: Features = createFeatures((request) => answerExtension(features, request));
  scope.wheretoIsRunning = features.isAlive;
  scope.wheretoListen = features.listen;
  run(features);
}
