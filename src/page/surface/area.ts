import { element, mount } from './overlay';

/** The part of an element that no scrolling, clipping or frame around it hides. */
export function partInView(target: Element): Promise<DOMRectReadOnly> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      resolve(entry?.intersectionRect ?? new DOMRect());
    });
    observer.observe(target);
  });
}

/**
 * The part of this frame that the person can see, in its own coordinates. Webmail makes a frame as tall as its
 * message, so most of it is off screen, and only an intersection observer tells a frame which part.
 */
export async function visibleArea(signal: AbortSignal): Promise<DOMRectReadOnly> {
  if (window === window.top) {
    const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
    return new DOMRect(offsetLeft, offsetTop, width, height);
  }
  const probe = element('div', { class: 'probe', popover: 'manual' });
  const { remove } = mount(probe, null, signal);
  probe.showPopover();
  return partInView(probe).finally(remove);
}

/** Whether a card or dialog fits in an area. Always true in the top frame, which has no parent to show it instead. */
export function hasRoom(area: DOMRectReadOnly, [width, height]: readonly [number, number]): boolean {
  return window === window.top || (area.width >= width && area.height >= height);
}
