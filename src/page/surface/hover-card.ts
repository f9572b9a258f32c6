import type { Box, Card, RelayedOf } from '../../platform/requests';
import type { Connection } from '../connection';
import type { Attention } from '../parts';
import { focusedElement, hoveredElement, pointedElement } from '../read/dom';
import { hasRoom, visibleArea } from './area';
import { boxOf, boxOfForm, showCard, type ShownCard } from './draw-card';
import { boxFromChild, ownPath } from './frame-path';

const ROOM = [300, 230] as const;

/**
 * The tab's one hover card, as this frame knows it. A frame without room for its card hands it to the frame above.
 * All frames hear of it, since the keyboard may be in any of them when Escape is pressed.
 */
export interface HoverCard {
  readonly show: (attention: Attention | null, card: Card | null) => void;
  /** Hides it until the person is on another link. */
  readonly dismiss: () => void;
  readonly takeRelayed: (message: RelayedOf<'card'>) => void;
  /** Returns whether it consumed the event. */
  readonly takeEvent: (event: Event) => boolean;
}

interface Current {
  /** The path of the frame that the link is in. */
  readonly source: string;
  readonly isOwn: boolean;
  readonly warns: boolean;
  shown?: ShownCard;
  place?: () => Promise<void>;
}

const warns = ({ level }: Card): boolean => level === 'caution' || level === 'danger';

export function createHoverCard(connection: Connection): HoverCard {
  let current: Current | null = null;
  /** This frame's link that the person is on, and the words that were last shown for it. */
  let own: { readonly link: Element; words: string; isDismissed?: true } | null = null;

  function tellFrames(message: Omit<RelayedOf<'card'>, 'type'>): void {
    if (window !== window.top || window.length > 0)
      void connection.ask({ type: 'relay', to: 'all', message: { type: 'card', ...message } });
  }

  function replace(next: Current | null): void {
    current?.shown?.remove();
    current = next;
  }

  function present(state: Current, card: Card, near: Element | null, boxNow: () => Box | null): void {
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
    void state.place();
  }

  function hide(): void {
    if (!current?.isOwn) return;
    tellFrames({ source: current.source, card: null, from: null });
    replace(null);
  }

  function dismiss(): void {
    if (own) own.isDismissed = true;
    hide();
    replace(null);
  }

  return {
    dismiss,
    show(attention, card) {
      if (attention?.link !== own?.link) own = attention && { link: attention.link, words: '' };
      // A link is judged afresh while its known card shows. A screen reader would read the same card out twice.
      if (own && (own.isDismissed || own.words === JSON.stringify(card))) return;
      if (own) own.words = JSON.stringify(card);
      if (!attention || !card) return hide();
      const { link, anchor, pointer } = attention;
      const box = (): Box =>
        link instanceof HTMLFormElement ? boxOfForm(link, anchor) : boxOf(anchor, pointer);
      present({ source: ownPath().join(), isOwn: true, warns: warns(card) }, card, anchor, box);
    },
    takeEvent(event) {
      const { type, key, isComposing } = event as KeyboardEvent;
      if (type === 'scroll') void current?.place?.();
      // A card would cover the person's draft.
      if (type === 'beforeinput' && (focusedElement() as HTMLElement | null)?.isContentEditable) dismiss();
      // A child frame isn't always told that the pointer has left it, so its card goes when the pointer is back here.
      const isBack = type === 'pointerover' && current?.isOwn === false;
      if (isBack && !(pointedElement(event as PointerEvent) instanceof HTMLIFrameElement)) replace(null);
      if (type !== 'keydown' || key !== 'Escape' || isComposing || !current) return false;
      // In webmail the keyboard is in the top frame while the pointer is in the message's.
      if (!current.isOwn) void connection.ask({ type: 'relay', to: 'all', message: { type: 'escape' } });
      // A key is taken from the page only for a warning.
      const isTaken = current.warns;
      dismiss();
      return isTaken;
    },
    takeRelayed({ source, card, from }) {
      const path = ownPath().join();
      if (source === path) return;
      if (!card) return current?.source === source ? replace(null) : undefined;
      const state = { source, isOwn: false, warns: warns(card) };
      const index = from?.path.at(-1);
      if (from && index !== undefined && from.path.slice(0, -1).join() === path) {
        const near = hoveredElement() ?? focusedElement();
        present(state, card, near, () => from.box && boxFromChild(index, from.box));
      } else if (current?.source !== source) replace(state);
    },
  };
}
