import type { Link } from '../url/link';
import type { Ask } from './connection';
import { focusedElement, isConnected, pointedElement } from './read/dom';
import { linkAround, targetOf, withSurroundings } from './read/link';
import type { HoverCard } from './surface/hover-card';
import type { ShowCardFor, Attention } from './surface/hover';

/** Focus that follows a key press within this time is the person's doing, not a script's. */
const KEY_TO_FOCUS_MS = 500;
/**
 * A site may swap a link once or twice under a resting pointer. More suggests a page that is trying guesses to learn
 * which sites this person protects.
 */
const MOST_SWAPS = 5;

/** Follows what the person points at or focuses. */
export interface AttentionTracker extends Record<
  'leave' | 'dismiss' | 'recheck' | 'refresh' | 'onWheel' | 'onBlur' | 'onTyping',
  () => void
> {
  readonly onPointer: (event: PointerEvent) => void;
  readonly onPointerOut: (event: PointerEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => boolean;
  readonly onFocus: (event: FocusEvent | KeyboardEvent) => void;
  readonly lastPointedLink: () => Link | undefined;
}

export function trackAttention(ask: Ask, showCardFor: ShowCardFor, hoverCard: HoverCard): AttentionTracker {
  let attention: Attention | null = null;
  /** Enough of the link to notice a change cheaply. */
  let state = '';
  let swaps = 0;
  let lastLink: WeakRef<Element> | null = null;
  let lastTarget: WeakRef<Element> | null = null;
  let lastFocus: WeakRef<Element> | null = null;
  let lastScreenPoint = '';
  let keyPressedAt = -Infinity;
  /** The person has typed since they last moved the pointer or the focus. A card would cover their draft. */
  let isTyping = false;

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
    void showCardFor(next && (isTyping || swaps > MOST_SWAPS) ? { ...next, dismissed: true } : next);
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
      isTyping = false;
    }
    const target = pointedElement(event);
    const isNew = target !== lastTarget?.deref();
    // Most moves stay within one element, so return early to keep them cheap.
    if (event.type === 'pointermove' && !isNew && attention?.chosen !== false) return;
    if (isNew) lastTarget = target && new WeakRef(target);
    // A child frame isn't always told that the pointer has left it, so remove its card when the pointer is back in this
    // frame.
    if (!(target instanceof HTMLIFrameElement)) hoverCard.dropRelayed();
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

  function onTyping(): void {
    if (isTyping || !(focusedElement() as HTMLElement | null)?.isContentEditable) return;
    isTyping = true;
    dismiss();
  }

  /** Returns whether it consumed the key. An Escape that dismisses a card must not close the page's own dialog too. */
  function onKeyDown({ key, timeStamp, isComposing }: KeyboardEvent): boolean {
    keyPressedAt = timeStamp;
    const focused = focusedElement();
    lastFocus = focused && new WeakRef(focused);
    if (key !== 'Escape' || isComposing || !hoverCard.isShowing()) return false;
    dismiss();
    // In webmail the keyboard is in the top frame while the pointer is in the message's.
    if (hoverCard.isShowing()) void ask({ type: 'relay', to: 'all', message: { type: 'escape' } });
    hoverCard.dropRelayed();
    return true;
  }

  /** Also called when a key is released, since focus that moves inside a shadow tree raises no event outside it. */
  function onFocus(event: FocusEvent | KeyboardEvent): void {
    // The Tab that enters a frame is pressed outside it, so only its release is seen.
    const isTab = event instanceof KeyboardEvent && event.key === 'Tab';
    const target = focusedElement();
    if (!isTab && (event.timeStamp - keyPressedAt > KEY_TO_FOCUS_MS || target === lastFocus?.deref())) return;
    keyPressedAt = -Infinity;
    isTyping = false;
    lookAt(target, null, true);
  }

  function onBlur(): void {
    if (!attention?.pointer) leave();
  }

  function lastPointedLink(): Link | undefined {
    return withSurroundings(lastLink?.deref());
  }

  return {
    leave,
    dismiss,
    recheck,
    refresh,
    onWheel,
    onTyping,
    onBlur,
    onPointer,
    onPointerOut,
    onKeyDown,
    onFocus,
    lastPointedLink,
  };
}
