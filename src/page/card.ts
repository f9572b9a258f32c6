import { computePosition, flip, inline, offset, shift } from '@floating-ui/dom';
import { t } from '../platform/i18n';
import type { Card } from '../platform/requests';
import { element, mount, type Overlay } from './overlay';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The words of a card, which the click guard and the page's own warning show too. */
export function cardBody({ level, headline, detail, subdomain, site, via }: Card): HTMLElement[] {
  const host = element(
    'span',
    { class: 'host' },
    element('span', { class: 'subdomain' }, element('bdi', { dir: 'ltr' }, subdomain)),
    element('b', {}, site),
  );
  return [
    element('span', { class: 'mark', role: 'img', 'aria-label': t(`level.${level}`) }),
    element('p', { class: 'headline', id: 'headline' }, headline),
    element('p', { class: 'detail', id: 'detail' }, detail),
    ...(site
      ? [element('p', { class: 'route' }, host, ...(via ? [element('span', { class: 'via' }, via)] : []))]
      : []),
  ];
}

function boxesOf(link: Element, pointer: Point | null): DOMRect[] {
  const boxes = Array.from(Element.prototype.getClientRects.call(link));
  // An `<area>` has no box, and beside a large one the card could be far from where the person looks.
  const fits = boxes.length > 0 && boxes.every(({ height }) => height > 0 && height < 120);
  if (fits || (!pointer && boxes.length > 0)) return boxes;
  return [new DOMRect(pointer?.x ?? 0, (pointer?.y ?? 0) - 10, 0, 28)];
}

function placeBeside(card: HTMLElement, link: Element, pointer: Point | null): void {
  const boxes = boxesOf(link, pointer);
  const reference = { getBoundingClientRect: () => boxes[0] ?? new DOMRect(), getClientRects: () => boxes };
  const inViewport = { boundary: [], padding: 8 };
  void computePosition(reference, card, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [
      inline(pointer ?? {}),
      offset(8),
      flip(inViewport),
      shift({ ...inViewport, crossAxis: true }),
    ],
  }).then(({ x, y }) => {
    card.style.inset = `${y}px auto auto ${x}px`;
  });
}

/** Shows a card beside a link, or without one in a corner. It takes no pointer events, so it never gets in a click's way. */
export function showCard(card: Card, link: Element | null, pointer: Point | null): Overlay {
  const role = card.level === 'danger' || card.level === 'caution' ? 'alert' : 'status';
  const content = element(
    'div',
    { class: `card ${card.level} ${link ? '' : 'corner'}`, popover: 'manual', role },
    ...cardBody(card),
  );
  const overlay = mount(content, link);
  content.showPopover();
  if (link) placeBeside(content, link, pointer);
  return overlay;
}
