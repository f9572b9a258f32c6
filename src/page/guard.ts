import type { Warning } from '../platform/messages';
import type { Frame } from './frame';
import { tellFollowed } from './journey';
import { clickedElement } from './read/click';
import { closestDrawn, focusedElement, pointedElement } from './read/dom';
import { isSubmitter } from './read/form';
import { anchorAround, isBeingEdited, linkAround, senderOf, withSurroundings } from './read/link';
import { cardFor } from './privacy';
import type { Questions } from './surface/questions';
import { holdClick, holdSubmit, type Replay } from './surface/replay';

/**
 * Asks before a link or form with a warning is followed. It decides synchronously, so other clicks aren't delayed or
 * changed.
 */
export interface Guard {
  /** A pointer or a key goes down, before the page hears of it. */
  readonly onPress: (event: PointerEvent | KeyboardEvent) => void;
  readonly onClick: (event: MouseEvent) => void;
  readonly onSubmit: (event: SubmitEvent) => void;
}

export function createGuard(frame: Frame, questions: Questions): Guard {
  const { store, scorer, ask, isAlive, signal } = frame;
  /** The link and its warning when the press began, since sites swap in their redirector's address before the click. */
  let pressed: { readonly link: Element; readonly warning: Warning } | null = null;
  /**
   * The form that the person is submitting. A script's submit is let through, or the page could try guesses to learn
   * which sites this person protects.
   */
  let sending: { readonly form: HTMLFormElement; readonly click: MouseEvent | null } | null = null;

  const isOnGuard = (): boolean =>
    (store.warnings.size > 0 || pressed !== null) && scorer.settings().clickGuard;

  function hold(event: Event, link: Element, near: Element, freeze: () => Replay): void {
    const warnings = [store.warnings.get(link), pressed?.link === link ? pressed.warning : undefined];
    const cards = warnings.flatMap((warning) => cardFor(warning, 'person') ?? []);
    const card =
      cards.find(({ level }) => level === 'danger') ??
      (scorer.settings().guardCautions ? cards[0] : undefined);
    if (!card || !isAlive()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed = null;
    const replay = freeze();
    const context = withSurroundings(link) ?? null;
    void questions.put({ about: 'link', card }, link, (choice) => {
      // A dialog gives focus back only within its own frame.
      if (near instanceof HTMLElement || near instanceof SVGElement) near.focus({ preventScroll: true });
      if (choice === 'open') {
        tellFollowed(frame, link, 'anyway');
        void replay();
      }
      if (choice === 'inspect') void ask({ type: 'inspect', link: context });
      if (choice === 'report' && context) void ask({ type: 'report', links: [context] });
    });
  }

  function expectSubmit(form: HTMLFormElement | null, click: MouseEvent | null): void {
    if (!form) return;
    sending = { form, click };
    // The `submit` event doesn't leave a shadow tree, so listen on the tree's root too.
    const root = Node.prototype.getRootNode.call(form);
    if (root !== document) root.addEventListener('submit', onSubmit, { capture: true, signal });
  }

  function onPress(event: PointerEvent | KeyboardEvent): void {
    pressed = sending = null;
    const isKey = !(event instanceof PointerEvent);
    if (!isOnGuard() || (isKey && event.key !== 'Enter' && event.key !== ' ')) return;
    const target = isKey ? focusedElement() : pointedElement(event);
    const link = !isKey && event.button === 1 ? anchorAround(target, true) : linkAround(target);
    const warning = link && store.warnings.get(link);
    if (link && warning) pressed = { link, warning };
    // Enter submits a form that has no button, and raises no click in doing so.
    if (isKey)
      expectSubmit(
        target instanceof HTMLInputElement || target instanceof HTMLButtonElement ? target.form : null,
        null,
      );
  }

  function onClick(event: MouseEvent): void {
    const clicked = isOnGuard() && event.button <= 1 ? clickedElement(event) : null;
    if (!clicked) return;
    // A click on a label is followed by one on its control, at the same point.
    for (const candidate of [clicked, event.composedPath()[0]]) {
      const button = candidate instanceof Element ? closestDrawn(candidate, isSubmitter) : null;
      if (button && isSubmitter(button)) expectSubmit(button.form, event);
    }
    const isMiddle = event.button === 1;
    const link = anchorAround(clicked, isMiddle);
    if (link && !isBeingEdited(link))
      hold(event, link, link, () => holdClick(event, link, isMiddle ? link : clicked, ask));
  }

  /** The browser raises `submit` only for a form that it is about to send, so its rules need not be repeated here. */
  function onSubmit(event: Event): void {
    if (!event.isTrusted || !sending || sending.form !== event.target) return;
    const { form, click } = sending;
    const button = (event as SubmitEvent).submitter;
    const sender = senderOf(form, button);
    sending = null;
    hold(event, sender, focusedElement() ?? form, () => holdSubmit({ form, button, sender, click }, ask));
  }

  return { onPress, onClick, onSubmit };
}
