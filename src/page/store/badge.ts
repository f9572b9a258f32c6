import type { Ask } from '../connection';

/** Tells the worker when the frame's warnings have changed. An honest page never has cause to. */
export interface Badge {
  readonly markStale: () => void;
  readonly update: () => void;
}

export function createBadge(ask: Ask): Badge {
  let isStale = false;
  return {
    markStale: () => void (isStale = true),
    update() {
      if (isStale) void ask({ type: 'recount' });
      isStale = false;
    },
  };
}
