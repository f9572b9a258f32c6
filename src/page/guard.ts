import type { Choice } from '../platform/messages';
import type { RequestOf } from '../platform/requests';
import { confirmOpening } from './dialog';
import { closestDrawn, focusedElement, isConnected, isFromPointer, pointedElement } from './dom';
import { hideCard, withContext } from './hover';
import * as ledger from './ledger';
import { effectiveTarget, formOf, isPasswordField, linkAround, readLink, resolvedUrl } from './links';
import { element, isCramped } from './overlay';
import { ask, isAlive } from './worker-line';

const DIALOG_ROOM = [320, 300] as const;

/** What to do with the answer that the top frame is asking for on this frame's behalf. */
let awaitingAnswer: ((choice: Choice) => void) | null = null;

export function takeRelayedAnswer(choice: Choice): void {
  awaitingAnswer?.(choice);
  awaitingAnswer = null;
}

/** A script's click ignores modifier keys in some browsers, so the worker opens these. */
function placeAskedFor({
  button,
  ctrlKey,
  metaKey,
  shiftKey,
}: MouseEvent): RequestOf<'open'>['where'] | null {
  if (button === 1 || ctrlKey || metaKey) return shiftKey ? 'tab' : 'background-tab';
  return shiftKey ? 'window' : null;
}

/** Freezes what the click would have done, so that the page can't swap the address while the person decides. */
function holdClick(
  event: MouseEvent,
  link: Element,
  clicked: Element,
  href: string,
  relayed: boolean,
): () => void {
  const url = resolvedUrl(link, href) ?? '';
  const target = effectiveTarget(link);
  const isForm = formOf(link) !== null;
  // A frame that the person didn't click in last may not open a tab by itself.
  const where = placeAskedFor(event) ?? (relayed && target === '_blank' ? 'tab' : null);
  return () => {
    if (where && !isForm) return void ask({ type: 'open', url, where });
    const unchanged = isConnected(link) && resolvedUrl(link, readLink(link)?.href ?? '') === url;
    if (!unchanged && isForm) return;
    const opener = unchanged ? clicked : element('a', { href: url, target, rel: 'noreferrer' });
    opener.dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true, composed: true, altKey: event.altKey }),
    );
  };
}

function clickedElement(event: MouseEvent): Element | null {
  if (isFromPointer(event)) return pointedElement(event);
  // Enter: on a link in a closed tree only focus tells which, and in a form the click goes to its button.
  const [target] = event.composedPath();
  const focused = focusedElement();
  return target instanceof Element &&
    (linkAround(target) || !closestDrawn(focused, (above) => above === target))
    ? target
    : focused;
}

/** Holds a click on a link that is known to be dangerous. It decides at once, so no other click is delayed or changed. */
export function onClick(event: MouseEvent): void {
  if (ledger.warnings.size === 0 || event.button > 1 || !ledger.currentConduct().clickGuard) return;
  const clicked = clickedElement(event);
  const link = clicked && !isPasswordField(clicked) ? linkAround(clicked) : null;
  const reading = link && ledger.warnings.get(link)?.level === 'danger' ? readLink(link) : null;
  if (!clicked || !link || !reading || !isAlive()) return;
  ledger.syncBase();
  ledger.record(link, reading);
  const card = ledger.warnings.get(link);
  // In an editor a click only places the caret.
  if (!card || (link instanceof HTMLAnchorElement && link.isContentEditable)) return;

  event.preventDefault();
  event.stopImmediatePropagation();
  hideCard();
  const relayed = isCramped(...DIALOG_ROOM);
  const open = holdClick(event, link, clicked, reading.href, relayed);
  const context = withContext(link) ?? null;
  const then = (choice: Choice): void => {
    if (choice === 'open') open();
    if (choice === 'inspect') void ask({ type: 'inspect', link: context });
  };
  if (!relayed) return confirmOpening(card, link, then);
  awaitingAnswer = then;
  void ask({ type: 'relay-guard', card });
}
