import { untilParsed } from '../parsed';
import { createArrival } from './arrival';
import { factsOfPage } from './facts';
import { untilLanded } from './landing';
import { createSecretGuard, type SecretGuard } from './secret-guard';
import type { ReaderParts } from './parts';

/** Follows what a page says of itself, warns on arrival, and guards its secret fields. An established site never gets this code. */
export interface Reader {
  readonly secrets: SecretGuard;
  readonly onPageChange: () => void;
  /** The worker has answered. */
  readonly onCheck: () => void;
}

/** A page changes in bursts. */
const LEAST_REST_MS = 100;
/** Reading a page that never stops changing takes at most one part in this many of the time. */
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
    // A counter or a clock in the title says nothing new about whose page it is, so nothing waits for that check.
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

  /** A field in another frame is judged with the top frame's page too. */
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

  // The worker's first answer may have come before this script.
  onCheck();
  void untilParsed(signal).then(refresh);
  // A picture has no size until it has loaded, and a style sheet can reveal anything.
  window.addEventListener('load', onPageChange, { once: true, signal });
  return { secrets, onPageChange, onCheck };
}
