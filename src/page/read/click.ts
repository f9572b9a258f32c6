import { closestDrawn, focusedElement, isFromPointer, pointedElement, shadowOf } from './dom';

export function clickedElement(event: MouseEvent): Element | null {
  if (isFromPointer(event) || event.type === 'pointerdown') return pointedElement(event);
  // The click came from the keyboard. For a link in a closed shadow tree, only the focus shows which link it was. In a
  // form, Enter clicks the submit button rather than the focused field, so the event's target is used.
  const [target] = event.composedPath();
  const focused = focusedElement();
  if (!(target instanceof Element)) return focused;
  return shadowOf(target) && closestDrawn(focused, (above) => above === target) ? focused : target;
}
