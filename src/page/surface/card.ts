import { computePosition, flip, offset, shift, type Platform } from '@floating-ui/core';
import { t } from '../../platform/i18n';
import type { Card } from '../../platform/requests';
import { element, mount, type Overlay } from './overlay';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The words of a card, which the click guard and the page's own warning show too. */
export function cardBody({ level, headline, detail, advice, subdomain, site, via }: Card): HTMLElement[] {
  const host = element(
    'span',
    { class: 'host' },
    element('span', { class: 'subdomain' }, element('bdi', { dir: 'ltr' }, subdomain)),
    element('b', {}, site),
  );
  return [
    element('span', { class: 'mark', role: 'img', 'aria-label': t(`level.${level}`) }),
    element('p', { class: 'headline', id: 'headline' }, headline),
    element(
      'div',
      { class: 'detail', id: 'detail' },
      ...[detail, advice].filter(Boolean).map((text) => element('p', {}, text)),
    ),
    ...(site
      ? [element('p', { class: 'route' }, host, ...(via ? [element('span', { class: 'via' }, via)] : []))]
      : []),
  ];
}

/** The line of the link that the pointer is on. */
function boxOf(link: Element, pointer: Point | null): DOMRect {
  const boxes = Array.from(Element.prototype.getClientRects.call(link));
  const box = boxes.find(({ top, bottom }) => pointer && top <= pointer.y && pointer.y <= bottom) ?? boxes[0];
  // An `<area>` has no box, and beside a large one the card could be far from where the person looks.
  if (box && (!pointer || (box.height > 0 && box.height < 120))) return box;
  return new DOMRect(pointer?.x ?? 0, (pointer?.y ?? 0) - 10, 0, 28);
}

/** In the top layer only the viewport can clip the card, so the page's own boxes need no measuring. */
const TOP_LAYER = {
  getDimensions: (card: HTMLElement) => card.getBoundingClientRect(),
  getElementRects: ({ reference, floating }: { reference: DOMRect; floating: HTMLElement }) => {
    const { width, height } = floating.getBoundingClientRect();
    return { reference, floating: { x: 0, y: 0, width, height } };
  },
  getClippingRect: () =>
    new DOMRect(
      visualViewport?.offsetLeft,
      visualViewport?.offsetTop,
      visualViewport?.width ?? innerWidth,
      visualViewport?.height ?? innerHeight,
    ),
} satisfies Partial<Platform>;

function placeBeside(card: HTMLElement, link: Element, pointer: Point | null): void {
  const box = boxOf(link, pointer);
  card.style.visibility = box.bottom < 0 || box.top > innerHeight ? 'hidden' : '';
  const middleware = [offset(8), flip({ padding: 8 }), shift({ padding: 8, crossAxis: true })];
  void computePosition(box, card, {
    platform: TOP_LAYER,
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware,
  }).then(({ x, y }) => {
    card.style.inset = `${y}px auto auto ${x}px`;
  });
}

export interface ShownCard extends Pick<Overlay, 'remove'> {
  /** Follows the link after scrolling. */
  readonly place: () => void;
}

/** Shows a card beside a link, or without one in a corner. It takes no pointer events, so it never gets in a click's way. */
export function showCard(
  card: Card,
  link: Element | null,
  pointer: Point | null,
  signal: AbortSignal,
): ShownCard {
  const role = card.level === 'danger' || card.level === 'caution' ? 'alert' : 'status';
  const content = element(
    'div',
    { class: `card ${card.level} ${link ? '' : 'corner'}`, popover: 'manual', role },
    ...cardBody(card),
  );
  const { remove } = mount(content, link, signal);
  const place = (): void => void (link && placeBeside(content, link, pointer));
  content.showPopover();
  place();
  return { remove, place };
}
