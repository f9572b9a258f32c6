import type { Card, Choice } from '../../platform/requests';
import { focusedElement } from '../read/dom';
import { buttonsFor } from './choices';
import { element } from './overlay';
import type { Panels } from './panels';

/** On a narrow screen the notice would cover the field that the person is in, so it moves to the other end. */
function dodgeFocus(notice: HTMLElement): void {
  const focused = focusedElement();
  if (!focused || focused === document.body || notice.contains(focused)) return;
  const field = Element.prototype.getBoundingClientRect.call(focused);
  const { left, right, top, bottom } = notice.getBoundingClientRect();
  if (field.right < left || field.left > right || field.bottom < top || field.top > bottom) return;
  notice.classList.toggle('low', field.top + field.bottom < innerHeight);
}

/** Shows a warning about the page in a corner. Returns a function that closes it. */
export function showNotice(card: Card, panels: Panels, then: (choice: Choice) => void): () => void {
  const notice = element('div', { class: `card notice ${card.level}`, popover: 'manual', role: 'alert' });
  return panels.open({
    content: notice,
    card,
    buttons: buttonsFor('notice', card),
    near: null,
    // The notice is detached if the root element isn't parsed yet or the page has removed it. A later tick tries again.
    show: () => notice.isConnected && notice.showPopover(),
    onTick: () => dodgeFocus(notice),
    then,
  });
}
