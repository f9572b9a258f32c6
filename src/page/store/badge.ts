import type { Connection } from '../connection';
import type { LinkStore } from './links';
import { countWarnings, drawnWarnings } from './listing';

/** Styles can hide a link, and a page can hide this whole frame, without any event here. */
const LOOK_AGAIN_MS = 1000;

/** Tells the worker when the tab's count of warnings has changed. A page with no warning and no frame never has cause to. */
export interface BadgeNotifier {
  /** This frame's warnings have changed. */
  readonly markChanged: () => void;
  /** A frame has gone or come back, so all the tab's frames must be asked again. */
  readonly markFramesChanged: () => void;
  /** Tells what was marked. */
  readonly update: () => void;
}

export function createBadgeNotifier({ ask, isAlive }: Connection, store: LinkStore): BadgeNotifier {
  let hasChanged = false;
  let haveFramesChanged = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function watch(before: string | null): void {
    clearTimeout(timer);
    if (before === null) return;
    timer = setTimeout(() => {
      if (!isAlive()) return;
      const now = drawnWarnings(store);
      if (now !== before) void ask({ type: 'recount' });
      watch(now);
    }, LOOK_AGAIN_MS);
  }

  return {
    markChanged: () => void (hasChanged = true),
    markFramesChanged: () => void (haveFramesChanged = true),
    update() {
      if (!hasChanged && !haveFramesChanged) return;
      watch(drawnWarnings(store));
      void ask(haveFramesChanged ? { type: 'recount' } : { type: 'recount', own: countWarnings(store) });
      hasChanged = haveFramesChanged = false;
    },
  };
}
