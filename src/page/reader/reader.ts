import { untilParsed } from '../parsed';
import { createArrival } from './arrival';
import { factsOfPage } from './facts';
import { untilLanded } from './landing';
import { createSecretGuard, type SecretGuard } from './secret-guard';
import type { ReaderParts } from './parts';

/**
 * Tracks how a page identifies itself, warns on arrival, and guards its secret fields. It isn't injected into
 * established sites.
 */
export interface Reader {
  readonly secrets: SecretGuard;
  readonly onPageChange: () => void;
  /** Call when the worker has answered a page check. */
  readonly onCheck: () => void;
}

/** Pages change in bursts, so wait at least this long before reading again. */
const LEAST_REST_MS = 100;
/** Rest this many times as long as the last read took, so that a page that never stops changing uses little CPU. */
const REST_PER_WORK = 100;

export function createReader(parts: ReaderParts): Reader {
  const { page, ask, signal, scorer } = parts;
  const arrival = createArrival(parts);
  const secrets = createSecretGuard(parts, arrival, refresh);
  let landing: Promise<void> | undefined;
  let lastRead = '';
  let checking: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rest = LEAST_REST_MS;
  let lastTold = '';

  /** Reads the page, and has it judged if it has changed. Gives the check that is under way, if one is. */
  function refresh(): Promise<void> | undefined {
    if (signal.aborted || !scorer.settings().active) return undefined;
    secrets.forgetFields();
    const start = performance.now();
    const facts = factsOfPage();
    rest = Math.max(LEAST_REST_MS, (performance.now() - start) * REST_PER_WORK);
    const read = JSON.stringify([document.URL, facts]);
    if (read === lastRead) return checking;
    // A counter or a clock in the title doesn't change whose page it is, so nothing waits for a check if only digits
    // changed.
    const hasNewWords = read.replace(/\d+/g, '') !== lastRead.replace(/\d+/g, '');
    lastRead = read;
    const check = page.check(facts).then(() => void (checking === check && (checking = undefined)));
    return hasNewWords ? (checking = check) : checking;
  }

  function onPageChange(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      void refresh();
    }, rest);
  }

  /**
   * Fields in child frames are judged against the top page too, so those frames must check again when its warnings
   * change.
   */
  function tellFrames(): void {
    const told = JSON.stringify(Object.values(page.latest()?.fields ?? {}).map(({ warning }) => warning));
    if (told !== lastTold && window === window.top && window.length > 0)
      void ask({ type: 'relay', to: 'all', message: { type: 'check-again' } });
    lastTold = told;
  }

  function onCheck(): void {
    const check = page.latest();
    if (!check) return;
    if (check.promise)
      landing ??= untilLanded(parts)
        .then(page.land)
        .then(() => page.check());
    arrival.update(check);
    tellFrames();
    secrets.askIfInField();
    // The page may have changed meanwhile, or a pause may have ended.
    if (document.readyState !== 'loading') onPageChange();
  }

  // The worker's first answer may have arrived before this script was injected.
  onCheck();
  void untilParsed(signal).then(refresh);
  // A picture has no size until it has loaded, and a style sheet can reveal anything.
  window.addEventListener('load', onPageChange, { once: true, signal });
  return { secrets, onPageChange, onCheck };
}
