import { closestDrawn, focusedElement, isFromPointer, pointedElement } from './dom';
import { linkAround } from './link';

export function clickedElement(event: MouseEvent): Element | null {
  if (isFromPointer(event) || event.type === 'pointerdown') return pointedElement(event);
  // Enter: on a link in a closed tree only focus tells which, and in a form the click goes to its button.
  const [target] = event.composedPath();
  const focused = focusedElement();
  return target instanceof Element &&
    (linkAround(target) || !closestDrawn(focused, (above) => above === target))
    ? target
    : focused;
}
