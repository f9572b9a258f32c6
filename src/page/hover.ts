import type { Link } from '../rules/evidence';
import type { Card } from '../platform/requests';
import { fitHref } from '../url/limits';
import { showCard, type Point } from './card';
import { focusedElement, isConnected, pointedElement } from './dom';
import * as ledger from './ledger';
import { linkAround, readLink, writtenTarget } from './links';
import { isCramped, type Overlay } from './overlay';
import { ask, isAlive } from './worker-line';

/**
 * A page can see that a card came up, and could slide guesses under the pointer to learn a person's
 * own sites. So a warning that rests on those waits for this long on a link that the person moved to.
 */
const PERSONAL_DELAY_MS = 400;
/** Focus that follows a key press within this time is the person's doing, not a script's. */
const KEY_TO_FOCUS_MS = 500;
const CARD_ROOM = [300, 190] as const;

interface Attention {
  readonly link: Element;
  /** What the card stands beside: the link, or the button or field of a form. */
  readonly anchor: Element;
  readonly pointer: Point | null;
  /** Enough of the link to notice a change cheaply. */
  readonly state: string;
  /** The page changed the link under a resting pointer. */
  swapped: boolean;
}

let attention: Attention | null = null;
let shown: Pick<Overlay, 'remove'> | null = null;
let lastLink: WeakRef<Element> | null = null;
let lastTarget: WeakRef<Element> | null = null;
let lastScreenPoint = '';
let keyPressedAt = -Infinity;

function stateOf(link: Element): string {
  return `${document.baseURI} ${writtenTarget(link)} ${link instanceof HTMLFormElement ? '' : link.textContent}`;
}

export function hideCard(): void {
  shown?.remove();
  shown = null;
}

/** Shows the card of a frame too small to hold it. */
export function showRelayedCard(card: Card | null): void {
  hideCard();
  shown = card && showCard(card, null, null);
}

function present(card: Card, { anchor, pointer }: Attention): void {
  hideCard();
  if (!isCramped(...CARD_ROOM)) shown = showCard(card, anchor, pointer);
  else {
    void ask({ type: 'relay-card', card });
    shown = { remove: () => void ask({ type: 'relay-card', card: null }) };
  }
}

/** Reads the link afresh, scores it if it has no verdict, and shows its card. */
async function attend(now: Attention | null): Promise<void> {
  attention = now;
  hideCard();
  const reading = now && isAlive() && ledger.currentConduct().active ? readLink(now.link) : null;
  if (!now || !reading) return;
  lastLink = new WeakRef(now.link);
  ledger.syncBase();
  const entry = ledger.record(now.link, reading);
  if (!entry.scored) {
    await ledger.score([[now.link, entry]]);
    ledger.updateBadge();
  }
  const { hoverCard } = ledger.currentConduct();
  const card =
    ledger.warnings.get(now.link) ??
    (hoverCard === 'all' ? (await ledger.requestCards([entry], true))?.get(0) : undefined);
  if (!card || hoverCard === 'never') return;
  if (card.personal && hoverCard !== 'all') {
    if (now.swapped) return;
    await new Promise((resolve) => setTimeout(resolve, PERSONAL_DELAY_MS));
  }
  if (attention === now) present(card, now);
}

function turnTo(target: Element | null, pointer: Point | null, swapped = false): void {
  const link = linkAround(target);
  if (!link || !target) return attention ? void attend(null) : undefined;
  const state = stateOf(link);
  if (link === attention?.link && state === attention.state) {
    // The person's own move confirms a link that the page had put there.
    if (swapped || !attention.swapped) return;
    attention.swapped = false;
    if (!ledger.warnings.get(link)?.personal) return;
  }
  void attend({ link, anchor: link instanceof HTMLFormElement ? target : link, pointer, state, swapped });
}

/** Call after any change to the page. Sites swap a link's address on hover and on mouse down. */
export function recheck(): void {
  if (!attention) return;
  if (!isConnected(attention.link)) return void attend(null);
  const state = stateOf(attention.link);
  if (state !== attention.state) void attend({ ...attention, state, swapped: true });
}

export function refresh(): void {
  if (attention) void attend({ ...attention });
  else hideCard();
}

export function leave(): void {
  if (attention) void attend(null);
}

export function onPointer(event: PointerEvent): void {
  // Browsers also report the pointer when the page moves under it.
  const screenPoint = `${event.screenX} ${event.screenY}`;
  const moved =
    event.type === 'pointerdown' || (event.type === 'pointermove' && screenPoint !== lastScreenPoint);
  if (moved) lastScreenPoint = screenPoint;
  const target = pointedElement(event);
  const isNew = target !== lastTarget?.deref();
  // Most moves stay on one element, and cost nothing more than this.
  if (event.type === 'pointermove' && !isNew && !(moved && attention?.swapped)) return;
  if (isNew) lastTarget = target && new WeakRef(target);
  // A frame isn't always told that the pointer left it, so the card shown for it goes when the pointer is back here.
  if (!attention && !(target instanceof HTMLIFrameElement)) hideCard();
  turnTo(target, { x: event.clientX, y: event.clientY }, !moved);
}

export function onPointerOut({ relatedTarget }: PointerEvent): void {
  if (relatedTarget) return;
  lastTarget = null;
  if (attention?.pointer) leave();
}

export function onKeyDown({ key, timeStamp }: KeyboardEvent): void {
  keyPressedAt = timeStamp;
  if (key === 'Escape') hideCard();
}

/** Also called when a key is released, since focus that moves inside a shadow tree raises no event outside it. */
export function onFocus(event: Event): void {
  const { key } = event as Partial<KeyboardEvent>;
  // The Tab that enters a frame is pressed outside it, so only its release is seen.
  if (key !== 'Tab' && event.timeStamp - keyPressedAt > KEY_TO_FOCUS_MS) return;
  const target = focusedElement();
  if (key !== undefined && key !== 'Tab' && attention?.pointer) return;
  keyPressedAt = -Infinity;
  turnTo(target, null);
}

export function onBlur(): void {
  if (!attention?.pointer) leave();
}

/** The card follows a focused link as it scrolls into view. Under the pointer, another element is about to be reported. */
export function onScroll(): void {
  if (shown && attention) void attend({ ...attention });
}

/** A link with its surroundings, for the inspector. */
export function withContext(element: Element | undefined): Link | undefined {
  const reading = element && readLink(element);
  return reading ? { ...reading, page: fitHref(document.URL), base: fitHref(document.baseURI) } : undefined;
}

export function lastPointedLink(): Link | undefined {
  return withContext(lastLink?.deref());
}
