// A frame's part in telling which link led to which page. worker/journeys.ts puts the reports together.
import type { RequestOf } from '../platform/requests';
import type { Frame } from './frame';
import { clickedElement } from './read/click';
import { pointedElement } from './read/dom';
import { anchorAround, effectiveTarget, withSurroundings } from './read/link';

/** A page that forwards later than this does so for reasons of its own. */
export const LONGEST_HOP_MS = 8000;

export interface Journey {
  /** A pointer or a key goes down. Wherever the page goes after that, the person has sent it. */
  readonly onPress: (event: Event) => void;
  /** A click that the guard has let through. */
  readonly onClick: (event: MouseEvent) => void;
  /** The Navigation API's event, in the top frame. */
  readonly onNavigate: (event: Event) => void;
  readonly isForwarding: () => boolean;
}

export function tellFollowed({ ask }: Frame, element: Element, how: RequestOf<'follow'>['how']): void {
  const link = withSurroundings(element);
  if (link) void ask({ type: 'follow', link, how, at: Date.now() });
}

export function followJourney(frame: Frame): Journey {
  let isForwarding = false;
  let isInUse = false;
  /** The link of the last click, until the next press. */
  let clicked: Element | null = null;

  function tellOfClick(event: MouseEvent): void {
    if (event.defaultPrevented || !frame.scorer.settings().active) return;
    const link = anchorAround(clickedElement(event), event.button > 0);
    if (!link) return;
    const { button, ctrlKey, metaKey, shiftKey } = event;
    const opensTab = button === 1 || ctrlKey || metaKey || shiftKey || effectiveTarget(link) === '_blank';
    tellFollowed(frame, link, button === 2 ? 'menu' : opensTab ? 'new-tab' : 'click');
    clicked = link;
  }

  return {
    onPress(event) {
      isInUse = true;
      clicked = null;
      if (!(event instanceof PointerEvent) || !anchorAround(pointedElement(event), true)) return;
      // Chrome drops a message whose page has gone before the worker has started, so that starts now.
      if (event.button === 2) tellOfClick(event);
      else void frame.ask({ type: 'wake' });
    },
    onClick: tellOfClick,
    onNavigate(event) {
      const { destination, userInitiated, navigationType } = event as NavigateEvent;
      if (!event.isTrusted || destination.sameDocument || navigationType === 'traverse') return;
      // Sites hold a click back for a moment to count it, or send it through a counter of their own.
      const { href } = (clicked ?? {}) as { href?: string };
      if (clicked && href && (destination.url === href || destination.url.includes(encodeURIComponent(href))))
        return tellFollowed(frame, clicked, 'click');
      if (userInitiated || isInUse || performance.now() > LONGEST_HOP_MS) return;
      isForwarding = true;
      void frame.ask({ type: 'forward', at: Date.now() });
    },
    isForwarding: () => isForwarding,
  };
}
