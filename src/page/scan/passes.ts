import type { Frame } from '../frame';
import { removed } from './changes';
import { subtree, type Walk } from './walk';

/** The walks through the whole of a frame. However many are called for meanwhile, at most one waits. */
export interface Passes {
  /** Calls for one that somebody waits for. After a thorough one, no link is passed over again. */
  readonly ask: (thoroughly: boolean) => void;
  readonly walkAgain: () => void;
  /** Takes up the base as it is now, and gives the origin at which plain paths can be passed over, if there is one. */
  readonly readBase: () => string | null;
  readonly take: () => Walk | null;
  readonly areDue: () => boolean;
  readonly areAwaited: () => boolean;
}

export function planPasses({ store, scorer, badge }: Frame): Passes {
  const due = { walk: false, thorough: false, moved: false };
  let awaited: 'waiting' | 'walking' | null = null;
  let isListed = false;
  let hadFrames = false;
  let quietOrigin: string | null = null;
  let base = '';

  function* pass(thoroughly: boolean): Walk {
    if (awaited) awaited = 'walking';
    // A frame may have left the page in a flood of changes, and taken its warnings with it.
    if (hadFrames) badge.markStale();
    hadFrames = window.length > 0;
    yield* removed(store);
    yield* subtree(document, thoroughly);
    if (awaited === 'walking') awaited = null;
  }

  function* moved(): Walk {
    for (const [element, entry] of store.entries) yield store.hasMoved(entry) ? element : 'may-pause';
  }

  function readBase(): string | null {
    const before = { base, quietOrigin };
    base = store.setBase(document.baseURI);
    // Under any other base than the page's own address or its root, even a fragment may lead anywhere.
    const isOwnBase = document.baseURI === document.URL || base === `${location.origin}/`;
    quietOrigin = isOwnBase && !isListed && scorer.settings().plainPathsAreQuiet ? location.origin : null;
    due.moved ||= base !== before.base && store.entries.size > 0;
    due.walk ||= before.quietOrigin !== null && quietOrigin === null;
    return quietOrigin;
  }

  return {
    readBase,
    ask(thoroughly) {
      awaited = 'waiting';
      due.walk = true;
      due.thorough ||= thoroughly;
      isListed ||= thoroughly;
    },
    walkAgain: () => void (due.walk = true),
    take() {
      if (!due.walk && !due.moved) return null;
      const walk = due.walk ? pass(due.thorough) : moved();
      due.walk = due.thorough = due.moved = false;
      return walk;
    },
    areDue() {
      readBase();
      return due.walk || due.moved;
    },
    areAwaited: () => awaited !== null,
  };
}
