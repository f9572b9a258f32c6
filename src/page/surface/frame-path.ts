import type { Box } from '../../platform/requests';
import { elementsIn, focusedElement, hoveredElement, nameOf } from '../read/dom';

/**
 * This frame's index within each of its ancestors, from the top down. A frame in a shadow tree has no index, and gets
 * -1.
 */
export function ownPath(): number[] {
  const path: number[] = [];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    const { parent } = frame;
    path.unshift(Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(frame));
  }
  return path;
}

function childFrame(index: number): Element | undefined {
  if (index < 0)
    return (
      [hoveredElement(), focusedElement()].find((element) => element && nameOf(element) === 'iframe') ??
      undefined
    );
  return Array.from(elementsIn(document, 'iframe, frame, object')).find(
    (frame) => (frame as HTMLIFrameElement).contentWindow === window[index],
  );
}

/** A box in one of this frame's children, in this frame's coordinates. Null if the child can't be found. */
export function boxFromChild(index: number, { x, y, width, height }: Box): Box | null {
  const frame = childFrame(index);
  if (!(frame instanceof HTMLElement)) return null;
  const outer = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = outer.width / frame.offsetWidth || 1;
  return {
    x: outer.x + scale * (frame.clientLeft + parseFloat(paddingLeft) + x),
    y: outer.y + scale * (frame.clientTop + parseFloat(paddingTop) + y),
    width: scale * width,
    height: scale * height,
  };
}
