import type { Frame } from '../frame';
import { removed } from './changes';
import { subtree, type Walk } from './walk';

/** How much a walk covers, from least to most. Each includes those before it. */
const REACHES = [
  'nothing',
  /** The known links whose destination has changed with the base URL. */
  'moved-links',
  /** All that is likely to be a link or to hold one. */
  'likely-links',
  'every-element',
] as const;
export type Reach = (typeof REACHES)[number];

/** Schedules walks through the whole frame. If several are requested before one starts, only the widest runs. */
export interface WholeWalks {
  readonly callFor: (reach: Reach) => void;
  /** Records the current base URL, and returns the origin whose plain paths can be skipped, if there is one. */
  readonly readBase: () => string | null;
  readonly take: () => Walk | null;
}

export function planWholeWalks({ store, scorer, badge }: Frame): WholeWalks {
  let due: Reach = 'nothing';
  /** Once the popup has listed every link, none is passed over again. */
  let isListed = false;
  let hadFrames = false;
  let last: { readonly base: string; readonly quietOrigin: string | null } = { base: '', quietOrigin: null };

  function callFor(reach: Reach): void {
    if (REACHES.indexOf(reach) > REACHES.indexOf(due)) due = reach;
    isListed ||= reach === 'every-element';
  }

  function* walk(reach: Reach): Walk {
    if (reach === 'moved-links') {
      for (const [element, entry] of store.entries) yield store.hasMoved(entry) ? element : 'may-pause';
      return;
    }
    // A child frame may have been removed unnoticed among too many changes, so its warnings may need to leave the
    // count.
    if (hadFrames) badge.markFramesChanged();
    hadFrames = window.length > 0;
    yield* removed(store);
    yield* subtree(document, reach === 'every-element');
  }

  return {
    callFor,
    readBase() {
      const base = store.setBase(document.baseURI);
      // Under any other base than the page's own address or its root, even a fragment may lead anywhere.
      const isOwnBase = document.baseURI === document.URL || base === `${location.origin}/`;
      const quietOrigin =
        isOwnBase && !isListed && scorer.settings().plainPathsAreQuiet ? location.origin : null;
      if (base !== last.base && store.entries.size > 0) callFor('moved-links');
      if (last.quietOrigin !== null && quietOrigin === null) callFor('likely-links');
      last = { base, quietOrigin };
      return quietOrigin;
    },
    take() {
      const reach = due;
      due = 'nothing';
      return reach === 'nothing' ? null : walk(reach);
    },
  };
}
