import type { Box, Card, RelayedOf } from '../../platform/requests';
import type { Connection } from '../connection';
import { focusedElement, hoveredElement } from '../read/dom';
import { hasRoom, visibleArea } from './area';
import { showCard, type ShownCard } from './draw-card';
import { boxFromChild, ownPath } from './frame-path';

const ROOM = [300, 230] as const;

/**
 * The tab's one hover card, as this frame knows it. A frame without room for its card hands it to the frame above.
 * All frames hear of it, since the keyboard may be in any of them when Escape is pressed.
 */
export interface HoverCard {
  readonly show: (card: Card, near: Element, box: () => Box) => void;
  readonly hide: () => void;
  /** Follows the link after scrolling. */
  readonly move: () => void;
  readonly takeRelayed: (message: RelayedOf<'card'>) => void;
  /** Removes another frame's card. That frame isn't always told that the pointer has left it. */
  readonly dropRelayed: () => void;
  readonly isShowing: () => boolean;
}

interface Current {
  /** The path of the frame that the link is in. */
  readonly source: string;
  readonly isOwn: boolean;
  shown?: ShownCard;
  place?: () => Promise<void>;
}

export function createHoverCard(connection: Connection): HoverCard {
  let current: Current | null = null;

  function tellFrames(message: Omit<RelayedOf<'card'>, 'type'>): void {
    if (window !== window.top || window.length > 0)
      void connection.ask({ type: 'relay', to: 'all', message: { type: 'card', ...message } });
  }

  function replace(next: Current | null): void {
    current?.shown?.remove();
    current = next;
  }

  function present(
    state: Current,
    card: Card,
    near: Element | null,
    boxNow: () => Box | null,
  ): Promise<void> {
    replace(state);
    state.place = async () => {
      const area = await visibleArea(connection.signal);
      if (current !== state) return;
      const box = boxNow();
      if (!state.shown && !hasRoom(area, ROOM))
        return tellFrames({ source: state.source, card, from: { path: ownPath(), box } });
      if (!state.shown && state.isOwn) tellFrames({ source: state.source, card, from: null });
      state.shown ??= showCard(card, near, connection);
      if (box) state.shown.place(box, area);
    };
    return state.place();
  }

  return {
    show: (card, near, box) => void present({ source: ownPath().join(), isOwn: true }, card, near, box),
    hide() {
      if (!current?.isOwn) return;
      tellFrames({ source: current.source, card: null, from: null });
      replace(null);
    },
    move: () => void current?.place?.(),
    takeRelayed({ source, card, from }) {
      const path = ownPath().join();
      if (source === path) return;
      if (!card) return current?.source === source ? replace(null) : undefined;
      const state = { source, isOwn: false };
      const index = from?.path.at(-1);
      if (from && index !== undefined && from.path.slice(0, -1).join() === path) {
        const { box } = from;
        void present(
          state,
          card,
          hoveredElement() ?? focusedElement(),
          () => box && boxFromChild(index, box),
        );
      } else if (current?.source !== source) replace(state);
    },
    dropRelayed: () => (current?.isOwn === false ? replace(null) : undefined),
    isShowing: () => current !== null,
  };
}
