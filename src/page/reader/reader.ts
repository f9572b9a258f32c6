// docs/architecture.md has a diagram of the messages that check a page.
import type { FrameRequest, PageCheck } from '../../platform/messages';
import type { PageFacts } from '../../url/link';
import type { Frame } from '../frame';
import { untilParsed } from '../parsed';
import type { Part } from '../parts';
import { ownAddress } from '../read/link';
import { createArrival } from './arrival';
import { factsOfPage } from './live-page';
import { untilLanded } from './landing';
import { createSecretGuard } from './secret-guard';

/** Pages change in bursts, so wait at least this long before reading again. */
const LEAST_REST_MS = 100;
/** Rest this many times as long as the last read took, so that a page that never stops changing uses little CPU. */
const REST_PER_WORK = 100;

/**
 * Tracks how a page identifies itself, warns on arrival, and guards its secret fields. It isn't injected into
 * established sites.
 */
export function createReader(frame: Frame): Part {
  const { ask, signal } = frame;
  const arrival = createArrival(frame);
  const secrets = createSecretGuard(frame, { latest: () => latest, check, refresh }, arrival);
  let facts: PageFacts | undefined;
  let latest: PageCheck | undefined;
  /** Until the page has proved not to be a redirect, its arrival is not held against the link that led to it. */
  let mayBeHop = true;
  let lastRead = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rest = LEAST_REST_MS;
  let lastTold = '';

  async function check(): Promise<void> {
    const answer = await ask({ type: 'check-page', page: ownAddress(), facts, mayBeHop });
    if (!answer) return;
    latest = answer;
    arrival.update(answer);
    tellFrames(answer);
    secrets.askIfInField();
    // The page may have changed meanwhile, or a pause may have ended.
    if (document.readyState !== 'loading') onPageChange();
  }

  /** Reads the page, and has it judged if it has changed. */
  function refresh(): void {
    if (!frame.isAlive() || !frame.settings().active) return;
    secrets.forgetFields();
    const start = performance.now();
    facts = factsOfPage();
    rest = Math.max(LEAST_REST_MS, (performance.now() - start) * REST_PER_WORK);
    // A clock or a counter says nothing new.
    const read = document.URL + JSON.stringify(facts).replace(/\d+/g, '');
    if (read !== lastRead) void check();
    lastRead = read;
  }

  function onPageChange(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      refresh();
    }, rest);
  }

  /**
   * Fields in child frames are judged against the top page too, so those frames must check again when its warnings
   * change.
   */
  function tellFrames({ fields }: PageCheck): void {
    const told = JSON.stringify(Object.values(fields).map(({ warning }) => warning));
    if (told !== lastTold && window === window.top && window.length > 0)
      void ask({ type: 'relay', to: 'all', message: { type: 'check-again' } });
    lastTold = told;
  }

  function takeEvent(event: Event): boolean {
    if (/^(?:pointer(?:move|down)|keydown)$/.test(event.type)) arrival.onInput();
    return secrets.takeEvent(event);
  }

  function answer({ type }: FrameRequest): unknown {
    if (type === 'settings-changed' || (type === 'check-again' && window !== window.top)) void check();
    if (type === 'secret-waived') secrets.goOn();
    if (type === 'warned-field') return secrets.warnedPage();
    // Until the first check it isn't known how the tab came here, and the facts could be misjudged without that.
    const visit = {
      facts: latest && facts,
      promise: mayBeHop ? undefined : latest?.promise,
      handover: latest?.handover,
    };
    return type === 'own-page' && { href: ownAddress(), role: 'page', visit };
  }

  frame.hear('beforeinput', 'paste', 'submit');
  // The address alone may stop the page, so that doesn't wait for the parser.
  if (document.readyState === 'loading') void check();
  void untilLanded(signal).then(() => {
    mayBeHop = false;
    if (!latest || latest.promise) void check();
  });
  void untilParsed(signal).then(refresh);
  // A picture has no size until it has loaded, and a style sheet can reveal anything.
  window.addEventListener('load', onPageChange, { once: true, signal });
  return { takeEvent, onPageChange, answer };
}
