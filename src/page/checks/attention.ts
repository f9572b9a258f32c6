import type { Warning } from '../../platform/messages';
import type { Card } from '../../platform/requests';
import type { Frame } from '../frame';
import type { Attention } from '../parts';
import { cardFor, PERSONAL_DELAY_MS } from '../privacy';
import { focusedElement, isConnected, pointedElement } from '../read/dom';
import { takesText } from '../read/form';
import { linkAround, targetOf } from '../read/link';
import type { Warnings } from './warnings';

/** Focus that follows a key press within this time is the person's doing, not a script's. */
const KEY_TO_FOCUS_MS = 500;
/**
 * A site may swap a link once or twice under a resting pointer. More suggests a page that is trying guesses to learn
 * which sites this person trusts.
 */
const MOST_SWAPS = 5;
/** How long the pointer must rest on a wrapped link before a line says where it ends. */
const REST_MS = 400;
/** Shift is down for less than this before a capital letter or a click. */
const SHIFT_MS = 250;

/** Follows what the person points at or focuses, has it judged afresh, and has its card shown. */
interface AttentionTracker {
  readonly takeEvent: (event: Event) => void;
  /** Call after a change to the page, since sites swap a link's address on hover, or with true after one of settings. */
  readonly recheck: (always?: boolean) => void;
  readonly lastLink: () => Element | undefined;
}

/** Enough of a link to notice a change cheaply. */
function stateOf(link: Element): string {
  return `${document.baseURI} ${targetOf(link)?.href} ${link instanceof HTMLFormElement ? '' : link.textContent}`;
}

export function trackAttention(
  { parts, need, settings }: Frame,
  warnings: Warnings,
  onShadowTree: (root: ShadowRoot) => void,
): AttentionTracker {
  let current: Attention | null = null;
  let state = '';
  let swaps = 0;
  let lastLink: WeakRef<Element> | undefined;
  let lastTarget: WeakRef<Element> | null = null;
  let lastScreenPoint = '';
  let shift: { timer: number; isHeld: boolean } | null = null;
  /** The person has typed since the pointer last moved, or holds a button down. Only a warning may interrupt that. */
  let isBusy = false;
  let isLineShown = false;
  let key: { readonly at: number; readonly focused: Element | null } | null = null;

  async function present(attention: Attention, card: Card | null): Promise<void> {
    if (card?.isLine) await new Promise((resolve) => setTimeout(resolve, REST_MS));
    const surfaces = card && current === attention ? await need('surfaces') : parts.surfaces;
    if (current !== attention) return;
    isLineShown = card?.isLine === true;
    surfaces?.showCard(attention, isLineShown && isBusy ? null : card);
  }

  function draw(attention: Attention, found: Warning | undefined): void {
    const warning =
      swaps > MOST_SWAPS || (settings().hoverCard === 'never' && !shift?.isHeld) ? undefined : found;
    const [first, own] = [cardFor(warning, 'page'), cardFor(warning, 'person')];
    void present(attention, first);
    if (own !== first && attention.chosen) setTimeout(() => void present(attention, own), PERSONAL_DELAY_MS);
  }

  function turnTo(next: Attention | null): void {
    current = next;
    if (!next || !settings().active) return parts.surfaces?.showCard(null, null);
    state = stateOf(next.link);
    lastLink = new WeakRef(next.link);
    swaps = next.chosen ? 0 : swaps + 1;
    // Where every link gets a card, one that came early would tell the page that its link has a personal warning.
    draw(next, settings().hoverCard === 'all' || shift?.isHeld ? undefined : warnings.known.get(next.link));
    examine(next);
  }

  function examine(attention: Attention): void {
    void warnings.examine(attention.link, shift?.isHeld).then((warning) => draw(attention, warning));
  }

  function followBusy({ type, buttons }: KeyboardEvent & PointerEvent): void {
    const wasBusy = isBusy;
    isBusy = type.startsWith('key') ? takesText(focusedElement()) : buttons > 0;
    if (isBusy && !wasBusy && current && isLineShown) parts.surfaces?.showCard(current, null);
  }

  /** The keyboard may be in another frame, so the pointer's events tell of Shift too. */
  function followShift({ type, shiftKey, key }: KeyboardEvent & PointerEvent): void {
    const isAlone = shiftKey && !isBusy && (type === 'keydown' ? key === 'Shift' : type !== 'keyup');
    if (isAlone === (shift !== null)) return;
    const turn = (): unknown => current && settings().active && examine((current = { ...current }));
    const { timer, isHeld } = shift ?? {};
    clearTimeout(timer);
    const hold = (): void => {
      shift = { timer: 0, isHeld: true };
      turn();
    };
    shift = isAlone ? { timer: window.setTimeout(hold, SHIFT_MS), isHeld: false } : null;
    if (isHeld) turn();
  }

  function lookAt(target: Element | null, pointer: Attention['pointer'], chosen: boolean): void {
    const root = target && Node.prototype.getRootNode.call(target);
    if (root instanceof ShadowRoot) onShadowTree(root);
    const link = linkAround(target);
    if (!link || !target) return turnTo(null);
    if (link === current?.link && stateOf(link) === state && (current.chosen || !chosen)) return;
    turnTo({ link, anchor: link instanceof HTMLFormElement ? target : link, pointer, chosen });
  }

  function onPointer(event: PointerEvent): void {
    // Browsers also report the pointer when the page moves under it.
    const screenPoint = `${event.screenX} ${event.screenY}`;
    const isMove = event.type === 'pointermove';
    const moved = event.type === 'pointerdown' || (isMove && screenPoint !== lastScreenPoint);
    if (moved) [lastScreenPoint, swaps] = [screenPoint, 0];
    const target = pointedElement(event);
    // Most moves stay within one element, so return early to keep them cheap.
    if (isMove && target === lastTarget?.deref() && current?.chosen !== false) return;
    lastTarget = target && new WeakRef(target);
    lookAt(target, { x: event.clientX, y: event.clientY }, moved);
  }

  /** Also called when a key is released, since focus that moves inside a shadow tree raises no event outside it. */
  function onFocus(event: Event): void {
    const target = focusedElement();
    const isByKey = key !== null && event.timeStamp - key.at < KEY_TO_FOCUS_MS && target !== key.focused;
    // The Tab that enters a frame is pressed outside it, so only its release is seen.
    if (!isByKey && (event as KeyboardEvent).key !== 'Tab') return;
    key = null;
    lookAt(target, null, true);
  }

  return {
    lastLink: () => lastLink?.deref(),
    recheck(always) {
      if (current && !isConnected(current.link)) turnTo(null);
      else if (current && (always || stateOf(current.link) !== state))
        turnTo({ ...current, chosen: current.chosen && stateOf(current.link) === state });
    },
    takeEvent(event) {
      const { type } = event;
      if (/^(?:key|pointer(?:move|down))/.test(type)) {
        followBusy(event as KeyboardEvent & PointerEvent);
        followShift(event as KeyboardEvent & PointerEvent);
      }
      const hasLeft = type === 'pointerout' && !(event as PointerEvent).relatedTarget;
      if (hasLeft) lastTarget = null;
      if (type === 'pagehide' || (current?.pointer ? hasLeft : type === 'focusout')) turnTo(null);
      else if (/^pointer(?:over|move|down)/.test(type)) onPointer(event as PointerEvent);
      else if (type === 'focusin' || type === 'keyup') onFocus(event);
      else if (type === 'keydown') key = { at: event.timeStamp, focused: focusedElement() };
      else if (type === 'wheel') swaps = 0;
    },
  };
}
