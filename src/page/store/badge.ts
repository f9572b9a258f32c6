import type { Connection } from '../connection';
import type { LinkStore } from './links';
import { countWarnings, drawnWarnings } from '../tools/listing';

/** Styles can hide a link, and a page can hide this whole frame, without any event here. */
const LOOK_AGAIN_MS = 1000;

/** Tells the worker when the tab's count of warnings has changed. A page with no warnings and no frames sends nothing. */
export interface BadgeNotifier {
  /** This frame's warnings have changed. */
  readonly markChanged: () => void;
  /** A frame has gone or come back, so all the tab's frames must be asked again. */
  readonly markFramesChanged: () => void;
  /** Sends the worker any change that has been marked since the last call. */
  readonly update: () => void;
}

export function createBadgeNotifier({ ask, isAlive }: Connection, store: LinkStore): BadgeNotifier {
  let hasChanged = false;
  let haveFramesChanged = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Which warnings were drawn when the worker was last told. Null if there were none. */
  let drawn: string | null = null;

  function lookAgain(): void {
    if (!isAlive()) return;
    const before = drawn;
    watch();
    if (drawn !== before) void ask({ type: 'recount' });
  }

  function watch(): void {
    clearTimeout(timer);
    drawn = drawnWarnings(store);
    if (drawn === null) return;
    // Nobody sees the badge of a tab in the background, so nothing runs there.
    if (document.hidden)
      window.addEventListener('visibilitychange', lookAgain, { capture: true, once: true });
    else timer = setTimeout(lookAgain, LOOK_AGAIN_MS);
  }

  return {
    markChanged: () => void (hasChanged = true),
    markFramesChanged: () => void (haveFramesChanged = true),
    update() {
      if (!hasChanged && !haveFramesChanged) return;
      watch();
      void ask(haveFramesChanged ? { type: 'recount' } : { type: 'recount', own: countWarnings(store) });
      hasChanged = haveFramesChanged = false;
    },
  };
}
