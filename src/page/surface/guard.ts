import type { Choice } from '../../platform/messages';
import type { RequestOf } from '../../platform/requests';
import type { Frame } from '../frame';
import { closestDrawn, focusedElement, isConnected, isFromPointer, pointedElement } from '../read/dom';
import { controlsOf, formOf, isPasswordField, isSubmitter } from '../read/form';
import type { Hover } from './hover';
import { effectiveTarget, linkAround, readLink, resolvedUrl, withContext, targetOf } from '../read/link';
import { element, isCramped } from './overlay';
import type { Panels } from './panels';

const DIALOG_ROOM = [320, 340] as const;

export interface Guard {
  readonly onClick: (event: MouseEvent) => void;
  readonly onEnter: (event: KeyboardEvent) => boolean;
  readonly takeRelayedAnswer: (choice: Choice) => void;
}

export function createGuard(
  { store, scorer, ask, isAlive }: Frame,
  { hideCard }: Hover,
  { confirmOpening }: Panels,
): Guard {
  /** What to do with the answer that the top frame is asking for on this frame's behalf. */
  let awaitingAnswer: ((choice: Choice) => void) | null = null;

  function takeRelayedAnswer(choice: Choice): void {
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
  function holdClick(event: MouseEvent, link: Element, clicked: Element): () => void {
    const urlNow = (): string | null => resolvedUrl(link, readLink(link)?.href ?? '');
    const url = urlNow() ?? '';
    const target = effectiveTarget(link);
    const submitter = formOf(link) && closestDrawn(clicked, isSubmitter);
    // A frame that the person didn't click in last may not open a tab by itself.
    const where = placeAskedFor(event) ?? (isCramped(...DIALOG_ROOM) && target === '_blank' ? 'tab' : null);
    return () => {
      if (where && !submitter) return void ask({ type: 'open', url, where });
      const unchanged = isConnected(link) && urlNow() === url;
      if (!unchanged && submitter) return;
      const opener = unchanged ? (submitter ?? link) : element('a', { href: url, target, rel: 'noreferrer' });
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

  /** Asks first if a link is known to be dangerous, or to warn at all where the settings say so, and tells whether it did. It decides at once, so nothing else is delayed or changed. */
  function guard(event: Event, link: Element, hold: () => () => void): boolean {
    const warning = store.warnings.get(link);
    const isHeld = warning?.level === 'danger' || (warning !== undefined && scorer.conduct().guardCautions);
    const reading = isHeld ? readLink(link) : null;
    if (!reading || !isAlive()) return false;
    store.setBase(document.baseURI);
    store.record(link, reading);
    const card = store.warnings.get(link);
    if (!card) return false;

    event.preventDefault();
    event.stopImmediatePropagation();
    hideCard();
    const open = hold();
    const context = withContext(link) ?? null;
    const then = (choice: Choice): void => {
      if (choice === 'open') open();
      if (choice === 'real') void ask({ type: 'open', url: `https://${card.realSite}/`, where: 'tab' });
      if (choice === 'inspect') void ask({ type: 'inspect', link: context });
    };
    if (isCramped(...DIALOG_ROOM)) {
      awaitingAnswer = then;
      void ask({ type: 'relay-guard', card });
    } else confirmOpening(card, link, then);
    return true;
  }

  function isOnGuard(): boolean {
    return store.warnings.size > 0 && scorer.conduct().clickGuard;
  }

  function onClick(event: MouseEvent): void {
    const clicked = isOnGuard() && event.button <= 1 ? clickedElement(event) : null;
    const link = clicked && !isPasswordField(clicked) ? linkAround(clicked) : null;
    // In an editor a click only places the caret.
    if (!clicked || !link || (link instanceof HTMLAnchorElement && link.isContentEditable)) return;
    guard(event, link, () => holdClick(event, link, clicked));
  }

  /** Enter clicks a form's button. A form that has none is sent without any click. */
  function onEnter(event: KeyboardEvent): boolean {
    const field = event.key === 'Enter' && !event.isComposing && isOnGuard() ? focusedElement() : null;
    const form = field instanceof HTMLInputElement ? field.form : null;
    if (!form || controlsOf(form).some(isSubmitter)) return false;
    const action = targetOf(form)?.href;
    return guard(
      event,
      form,
      () => () => targetOf(form)?.href === action && HTMLFormElement.prototype.requestSubmit.call(form),
    );
  }

  return { onClick, onEnter, takeRelayedAnswer };
}
