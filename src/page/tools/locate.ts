import type { FrameReply } from '../../platform/messages';
import { drawnParent, elementsIn, imageOf, isConnected } from '../read/dom';
import { partInView } from '../surface/area';
import { element, mount } from '../surface/overlay';
import type { Stock } from './stock';

const MARK_MS = 3000;

function openAround(link: Element): void {
  for (let inner = link, outer = drawnParent(link); outer; inner = outer, outer = drawnParent(outer)) {
    if (outer instanceof HTMLDetailsElement && inner.localName !== 'summary') outer.open = true;
    if (outer instanceof HTMLElement && outer.hidden === 'until-found') outer.hidden = false;
  }
}

/** The element that shows a link: itself, the picture of an image map, or something inside a link that has no box. */
function drawnPartOf(link: Element): Element | undefined {
  const parts = link instanceof HTMLAreaElement ? [imageOf(link)] : [link, ...elementsIn(link, '*')];
  const isSeen = (part: Element | null): part is Element =>
    part !== null &&
    Element.prototype.checkVisibility.call(part, { visibilityProperty: true, opacityProperty: true });
  return parts.find(isSeen);
}

function outlineOf(link: Element, drawn: Element): DOMRect {
  const box = Element.prototype.getBoundingClientRect.call(drawn);
  const numbers =
    link instanceof HTMLAreaElement && link.shape !== 'default'
      ? link.coords.split(/[\s,]+/).map(Number)
      : [];
  const [x = 0, y = 0, radius = 0] = numbers;
  const corners = numbers.length === 3 ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  if (corners.length < 4) return box;
  const [xs, ys] = [corners.filter((_, at) => at % 2 === 0), corners.filter((_, at) => at % 2 === 1)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(box.x + left, box.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
}

/** The mark is ours and in the top layer, where no style or clipping of the page's can hide it. */
function mark(link: Element, drawn: Element, signal: AbortSignal): void {
  const ring = element('div', { class: 'ring', popover: 'manual' });
  const { remove } = mount(ring, drawn, signal);
  ring.showPopover();
  const end = performance.now() + MARK_MS;
  (function follow(): void {
    if (performance.now() > end) return remove();
    const { x, y, width, height } = outlineOf(link, drawn);
    Object.assign(ring.style, {
      inset: `${y}px auto auto ${x}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    requestAnimationFrame(follow);
  })();
}

/** Brings a link into view and marks it, or says why not. */
export async function locate(
  { entries }: Stock,
  { id, loadedAt }: { id: number; loadedAt: number },
  signal: AbortSignal,
): Promise<FrameReply<'locate'>> {
  const [link] = [...entries].find(([, entry]) => entry.id === id) ?? [];
  if (!link || !isConnected(link) || loadedAt !== performance.timeOrigin) return 'gone';
  openAround(link);
  const drawn = drawnPartOf(link);
  if (!drawn) return 'hidden';
  Element.prototype.scrollIntoView.call(drawn, { block: 'center', inline: 'center', behavior: 'instant' });
  // The frames around this one scroll a moment later.
  if (window !== window.top) await new Promise((resolve) => setTimeout(resolve, 150));
  const { width, height } = await partInView(drawn);
  if (width <= 1 || height <= 1) return 'hidden';
  mark(link, drawn, signal);
  return 'shown';
}
