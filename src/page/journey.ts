// Reports clicks and redirects, from which worker/journeys.ts works out which link led to which page.
import type { RequestOf } from '../platform/requests';
import type { Frame } from './frame';
import { clickedElement } from './read/click';
import { pointedElement } from './read/dom';
import { anchorAround, effectiveTarget, withSurroundings } from './read/link';

/** A page that redirects later than this is not counted as a step on the way to a link's destination. */
export const LONGEST_HOP_MS = 8000;

export interface Journey {
  /** Call when a pointer or a key goes down. Later navigations count as the person's doing, not as redirects. */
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
      // Wake the worker now, because Chrome drops a message if its page unloads before the worker has started.
      if (event.button === 2) tellOfClick(event);
      else void frame.ask({ type: 'wake' });
    },
    onClick: tellOfClick,
    onNavigate(event) {
      const { destination, userInitiated, navigationType } = event as NavigateEvent;
      if (!event.isTrusted || destination.sameDocument || navigationType === 'traverse') return;
      // Some sites delay a click to record it, or route it through their own tracker. Both count as following the link.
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
