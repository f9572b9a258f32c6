import type { Warning } from '../../platform/messages';
import type { Frame } from '../frame';
import { cardFor } from '../privacy';
import { clickedElement } from '../read/click';
import { closestDrawn, focusedElement, pointedElement } from '../read/dom';
import { isSubmitter } from '../read/form';
import { anchorAround, isBeingEdited, linkAround, senderOf, urlOf } from '../read/link';
import type { Held } from '../surface/replay';
import type { Warnings } from './warnings';

/**
 * Gives the listener that holds a click on a link or form with a warning, and returns whether it did. It decides at once
 * from the warnings that the frame has, so no other click is delayed or changed. The question follows when its script
 * has come.
 */
export function createGuard(
  { settings, need, hear, signal }: Frame,
  { known }: Warnings,
): (event: Event) => boolean {
  /** The link and its warning when the press began, since sites swap in their redirector's address before the click. */
  let pressed: { readonly link: Element; readonly warning: Warning } | null = null;
  /**
   * The form that the person is submitting. A script's submit is let through, or the page could try guesses to learn
   * which sites this person protects.
   */
  let sending: { readonly form: HTMLFormElement; readonly click: MouseEvent | null } | null = null;

  function hold(event: Event, held: Omit<Held, 'url'>): boolean {
    const { link } = held;
    const warnings = [known.get(link), pressed?.link === link ? pressed.warning : undefined];
    const cards = warnings.flatMap((warning) => cardFor(warning, 'person') ?? []);
    const card = cards.find(({ level }) => level === 'danger') ?? (settings().guardCautions && cards[0]);
    if (!card) return false;
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed = null;
    const url = urlOf(link);
    void need('surfaces').then((surfaces) => surfaces?.askAboutLink({ ...held, url }, card));
    return true;
  }

  function expectSubmit(form: HTMLFormElement | null, click: MouseEvent | null): void {
    if (!form) return;
    sending = { form, click };
    // The `submit` event doesn't leave a shadow tree, so there the tree's root must listen.
    const root = Node.prototype.getRootNode.call(form);
    if (root === document) hear('submit');
    else root.addEventListener('submit', onSubmit, { capture: true, signal });
  }

  function onPress(event: PointerEvent | KeyboardEvent): void {
    const isKey = !(event instanceof PointerEvent);
    if (isKey && event.key !== 'Enter' && event.key !== ' ') return;
    const target = isKey ? focusedElement() : pointedElement(event);
    const link = !isKey && event.button === 1 ? anchorAround(target, true) : linkAround(target);
    const warning = link && known.get(link);
    if (link && warning) pressed = { link, warning };
    // Enter submits a form that has no button, and raises no click in doing so.
    if (isKey && (target instanceof HTMLInputElement || target instanceof HTMLButtonElement))
      expectSubmit(target.form, null);
  }

  function onClick(click: MouseEvent): boolean {
    const clicked = click.button <= 1 && clickedElement(click);
    if (!clicked) return false;
    // A click on a label is followed by one on its control, at the same point.
    for (const candidate of [clicked, click.composedPath()[0]]) {
      const button = candidate instanceof Element ? closestDrawn(candidate, isSubmitter) : null;
      if (button && isSubmitter(button)) expectSubmit(button.form, click);
    }
    const isMiddle = click.button === 1;
    const link = anchorAround(clicked, isMiddle);
    return (
      link !== null &&
      !isBeingEdited(link) &&
      hold(click, { link, click, control: isMiddle ? link : clicked })
    );
  }

  /** The browser raises `submit` only for a form that it is about to send, so its rules need not be repeated here. */
  function onSubmit(event: Event): boolean {
    if (!event.isTrusted || !sending || sending.form !== event.target) return false;
    const { form, click } = sending;
    const control = (event as SubmitEvent).submitter;
    sending = null;
    return hold(event, { link: senderOf(form, control), click, control, form });
  }

  return (event) => {
    const isPress = event.type === 'pointerdown' || event.type === 'keydown';
    if (isPress) pressed = sending = null;
    if ((known.size === 0 && !pressed) || !settings().clickGuard) return false;
    if (isPress) onPress(event as PointerEvent);
    return /^(?:aux)?click/.test(event.type)
      ? onClick(event as MouseEvent)
      : event.type === 'submit' && onSubmit(event);
  };
}
