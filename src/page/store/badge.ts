import type { Ask } from '../connection';

/** Styles can hide a link, and a page can hide this whole frame, without any event here. */
const LOOK_AGAIN_MS = 1000;

/** Tells the worker when the frame's count of warnings has changed. An honest page never has cause to. */
export interface BadgeNotifier {
  readonly markStale: () => void;
  readonly update: () => void;
}

/** `drawnWarnings` changes whenever a warning is hidden or shown, and is null while there is none. */
export function createBadgeNotifier(ask: Ask, drawnWarnings: () => string | null): BadgeNotifier {
  let isStale = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function watch(before: string | null): void {
    clearTimeout(timer);
    if (before === null) return;
    timer = setTimeout(() => {
      const now = drawnWarnings();
      if (now !== before) void ask({ type: 'recount' });
      watch(now);
    }, LOOK_AGAIN_MS);
  }

  return {
    markStale: () => void (isStale = true),
    update() {
      if (!isStale) return;
      isStale = false;
      void ask({ type: 'recount' });
      watch(drawnWarnings());
    },
  };
}
