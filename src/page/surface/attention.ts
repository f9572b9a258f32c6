import type { Link } from '../../rules/evidence';
import type { Ask } from '../connection';
import { focusedElement, isConnected, pointedElement } from '../read/dom';
import { linkAround, targetOf, withContext } from '../read/link';
import type { Attention, Hover } from './hover';

/** Focus that follows a key press within this time is the person's doing, not a script's. */
const KEY_TO_FOCUS_MS = 500;
/** A site swaps a link once or twice under a resting pointer. More is a page trying guesses. */
const MOST_SWAPS = 5;

/** Follows what the person points at or focuses. */
export interface Follower extends Record<
  'leave' | 'dismiss' | 'recheck' | 'refresh' | 'onWheel' | 'onBlur' | 'onScroll',
  () => void
> {
  readonly onPointer: (event: PointerEvent) => void;
  readonly onPointerOut: (event: PointerEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
  readonly onFocus: (event: FocusEvent | KeyboardEvent) => void;
  readonly lastPointedLink: () => Link | undefined;
}

export function followAttention(ask: Ask, { attend, moveCard, showRelayedCard }: Hover): Follower {
  let attention: Attention | null = null;
  /** Enough of the link to notice a change cheaply. */
  let state = '';
  let swaps = 0;
  let lastLink: WeakRef<Element> | null = null;
  let lastTarget: WeakRef<Element> | null = null;
  let lastFocus: WeakRef<Element> | null = null;
  let lastScreenPoint = '';
  let keyPressedAt = -Infinity;

  function stateOf(link: Element): string {
    return `${document.baseURI} ${targetOf(link)?.href} ${link instanceof HTMLFormElement ? '' : link.textContent}`;
  }

  function turnTo(next: Attention | null): void {
    if (!next && !attention) return;
    attention = next;
    if (next) {
      state = stateOf(next.link);
      lastLink = new WeakRef(next.link);
      swaps = next.chosen ? 0 : swaps + 1;
    }
    void attend(next && swaps > MOST_SWAPS ? { ...next, dismissed: true } : next);
  }

  function lookAt(target: Element | null, pointer: Attention['pointer'], chosen: boolean): void {
    const link = linkAround(target);
    if (!link || !target) return turnTo(null);
    const same = link === attention?.link ? attention : null;
    if (same && stateOf(link) === state && (same.chosen || !chosen)) return;
    turnTo({
      link,
      anchor: link instanceof HTMLFormElement ? target : link,
      pointer,
      chosen,
      dismissed: same?.dismissed ?? false,
    });
  }

  function leave(): void {
    turnTo(null);
  }

  function dismiss(): void {
    if (attention) turnTo({ ...attention, dismissed: true });
  }

  /** Call after any change to the page. Sites swap a link's address on hover and on mouse down. */
  function recheck(): void {
    if (attention && !isConnected(attention.link)) leave();
    else if (attention && stateOf(attention.link) !== state) turnTo({ ...attention, chosen: false });
  }

  /** Call after a change of settings. */
  function refresh(): void {
    if (attention) turnTo({ ...attention });
  }

  function onPointer(event: PointerEvent): void {
    // Browsers also report the pointer when the page moves under it.
    const screenPoint = `${event.screenX} ${event.screenY}`;
    const moved =
      event.type === 'pointerdown' || (event.type === 'pointermove' && screenPoint !== lastScreenPoint);
    if (moved) {
      lastScreenPoint = screenPoint;
      swaps = 0;
    }
    const target = pointedElement(event);
    const isNew = target !== lastTarget?.deref();
    // Most moves stay on one element, and cost nothing more than this.
    if (event.type === 'pointermove' && !isNew && attention?.chosen !== false) return;
    if (isNew) lastTarget = target && new WeakRef(target);
    // A frame isn't always told that the pointer left it, so the card shown for it goes when the pointer is back here.
    if (!(target instanceof HTMLIFrameElement)) showRelayedCard(null);
    lookAt(target, { x: event.clientX, y: event.clientY }, moved);
  }

  function onPointerOut({ relatedTarget }: PointerEvent): void {
    if (relatedTarget) return;
    lastTarget = null;
    if (attention?.pointer) leave();
  }

  function onWheel(): void {
    swaps = 0;
  }

  function onKeyDown({ key, timeStamp }: KeyboardEvent): void {
    keyPressedAt = timeStamp;
    const focused = focusedElement();
    lastFocus = focused && new WeakRef(focused);
    if (key !== 'Escape') return;
    dismiss();
    // In webmail the keyboard is in the top frame while the pointer is in the message's.
    if (window.length > 0 && window === window.top) void ask({ type: 'relay-escape' });
  }

  /** Also called when a key is released, since focus that moves inside a shadow tree raises no event outside it. */
  function onFocus(event: FocusEvent | KeyboardEvent): void {
    // The Tab that enters a frame is pressed outside it, so only its release is seen.
    const isTab = event instanceof KeyboardEvent && event.key === 'Tab';
    const target = focusedElement();
    if (!isTab && (event.timeStamp - keyPressedAt > KEY_TO_FOCUS_MS || target === lastFocus?.deref())) return;
    keyPressedAt = -Infinity;
    lookAt(target, null, true);
  }

  function onBlur(): void {
    if (!attention?.pointer) leave();
  }

  function onScroll(): void {
    if (attention) moveCard();
  }

  function lastPointedLink(): Link | undefined {
    return withContext(lastLink?.deref());
  }

  return {
    leave,
    dismiss,
    recheck,
    refresh,
    onWheel,
    onBlur,
    onScroll,
    onPointer,
    onPointerOut,
    onKeyDown,
    onFocus,
    lastPointedLink,
  };
}
