import type { Box, Card } from '../../platform/requests';
import type { Connection } from '../connection';
import { isPasswordField, isSubmitter } from '../read/form';
import { PAGE } from '../read/tree';
import { element, keepShowing, mount } from './overlay';
import { besideBox } from './placement';
import { t } from './words';

/** A button that is farther from a field than this many pixels is in another part of the page. */
const FARTHEST_CONTROL = 300;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The words of a card, which the click guard and the page's own warning show too. */
export function cardBody(
  { level, headline, detail, advice, subdomain, site, via, path }: Card,
  remark = '',
): HTMLElement[] {
  const host = element(
    'span',
    { class: 'host' },
    element('span', { class: 'subdomain' }, element('bdi', { dir: 'ltr' }, subdomain)),
    element('b', {}, site),
  );
  return [
    element('span', { class: 'mark', role: 'img', 'aria-label': t(`level.${level}`) }),
    element(
      'div',
      { class: 'top' },
      element('p', { class: 'headline', id: 'headline' }, headline),
      element('span', { class: 'sender' }, t('name')),
    ),
    element(
      'div',
      { class: 'detail', id: 'detail' },
      ...[detail, advice, remark].filter(Boolean).map((text) => element('p', {}, text)),
    ),
    ...(site
      ? [element('p', { class: 'route' }, host, ...(via ? [element('span', { class: 'via' }, via)] : []))]
      : []),
    ...(path ? [element('p', { class: 'path', dir: 'ltr' }, path)] : []),
  ];
}

/** The box around a form's field and its buttons, so that a card beside it covers none of them. */
export function boxOfForm(form: HTMLFormElement, field: Element): Box {
  const boxes = [
    field,
    ...PAGE.controlsOf(form).filter((control) => isSubmitter(control) || isPasswordField(control)),
  ]
    .map((control) => control.getBoundingClientRect())
    .filter(
      ({ height, top }, _, [first]) => height > 0 && Math.abs(top - (first?.top ?? 0)) < FARTHEST_CONTROL,
    );
  const [x, y] = [Math.min(...boxes.map(({ left }) => left)), Math.min(...boxes.map(({ top }) => top))];
  return { x, y, width: 0, height: Math.max(...boxes.map(({ bottom }) => bottom)) - y };
}

/** The line of the link that the pointer is on. */
export function boxOf(link: Element, pointer: Point | null): Box {
  const boxes = Array.from(Element.prototype.getClientRects.call(link));
  const box = boxes.find(({ top, bottom }) => pointer && top <= pointer.y && pointer.y <= bottom) ?? boxes[0];
  // An `<area>` has no box, and beside a large one the card could be far from where the person looks.
  if (box && (!pointer || (box.height > 0 && box.height < 120)))
    return { x: box.x, y: box.y, width: box.width, height: box.height };
  return { x: pointer?.x ?? 0, y: (pointer?.y ?? 0) - 10, width: 0, height: 28 };
}

function placeBeside(card: HTMLElement, box: Box, area: DOMRectReadOnly): void {
  card.style.maxWidth = `min(420px, ${area.width - 16}px)`;
  card.style.visibility = box.y + box.height < area.top || box.y > area.bottom ? 'hidden' : '';
  const { x, y } = besideBox(box, card.getBoundingClientRect(), area);
  card.style.inset = `${y}px auto auto ${x}px`;
}

export interface ShownCard {
  readonly remove: () => void;
  /** Puts it beside a box, within the area that can be seen. Until then it is in a corner. */
  readonly place: (box: Box, area: DOMRectReadOnly) => void;
}

/** Shows a card. It takes no pointer events, so it never gets in a click's way. */
export function showCard(card: Card, near: Element | null, { signal, isAlive }: Connection): ShownCard {
  const role = card.level === 'danger' || card.level === 'caution' ? 'alert' : 'status';
  const [look, body] = card.isLine
    ? ['line', [element('p', {}, card.headline)]]
    : [card.level, cardBody(card)];
  const content = element('div', { class: `card ${look}`, popover: 'manual', role }, ...body);
  const overlay = mount(content, near, signal);
  const stop = keepShowing(content, isAlive);
  content.showPopover();
  return {
    remove() {
      stop();
      overlay.remove();
    },
    place: (box, area) => placeBeside(content, box, area),
  };
}
