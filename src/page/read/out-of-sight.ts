// Finds the pieces of a link's text that a person can't see together with the rest. It compares where the pieces are
// drawn, so it doesn't matter which style moved them.
import { closestDrawn, drawnParent } from './dom';
import type { Memo } from './memo';

/**
 * The largest gap, in pixels, between pieces that still read as one text. `beside` applies only to a piece beyond the
 * window's right edge.
 */
const FARTHEST = { below: 500, beside: 50 };

interface Piece {
  readonly node: Text;
  readonly box: DOMRect;
}

/**
 * Whether a box lies above an area or before its starting edge, where scrolling can't reach. `x` and `y` are the area's
 * scroll offsets.
 */
function isBefore(box: DOMRect, area: DOMRect, x: number, y: number, styled: Element): boolean {
  const isRightToLeft = getComputedStyle(styled).direction === 'rtl';
  return (
    box.bottom + y <= area.top || (isRightToLeft ? box.left + x >= area.right : box.right + x <= area.left)
  );
}

const positionOf = (element: Element): string => getComputedStyle(element).position;

function clips(element: Element): boolean {
  const { overflow, display } = getComputedStyle(element);
  return overflow !== 'visible' && display !== 'inline';
}

/** Whether a piece is off the page, or cut off by the nearest pane around its link. */
function isOutOfReach({ node, box }: Piece, link: Element, view: DOMRect, memo: Memo): boolean {
  const placed = closestDrawn(
    drawnParent(node),
    (above) => above === link || /absolute|fixed/.test(positionOf(above)),
  );
  const position = placed && placed !== link ? positionOf(placed) : '';
  const root = document.documentElement;
  if (position === 'fixed') return isBefore(box, view, 0, 0, root) || box.top >= view.bottom;
  if (isBefore(box, view, scrollX, scrollY, root)) return true;
  // A positioned piece is clipped only by an ancestor that is positioned too.
  const pane = closestDrawn(
    link,
    (above) => memo(clips, above) && (!position || positionOf(above) !== 'static'),
  );
  if (!pane || pane === root || pane === document.body) return false;
  return isBefore(
    box,
    Element.prototype.getBoundingClientRect.call(pane),
    pane.scrollLeft,
    pane.scrollTop,
    pane,
  );
}

/**
 * Starting from the topmost piece, collects those that are near the ones already collected. A distant piece beyond the
 * right edge is left out, since nobody scrolls sideways to read on.
 */
function together(pieces: Piece[], view: DOMRect): Set<Text> {
  const isPastEdge = ({ box }: Piece): number => Number(box.left >= view.right);
  pieces.sort((one, other) => isPastEdge(one) - isPastEdge(other) || one.box.top - other.box.top);
  let { bottom = 0, right = 0 } = pieces[0]?.box ?? {};
  const seen = new Set<Text>();
  for (const piece of pieces) {
    const { node, box } = piece;
    if (box.top - bottom > FARTHEST.below || (isPastEdge(piece) && box.left - right > FARTHEST.beside))
      continue;
    seen.add(node);
    [bottom, right] = [Math.max(bottom, box.bottom), Math.max(right, box.right)];
  }
  return seen;
}

/** If none of a link's pieces can be seen, as in a carousel's next slide, all of them count. */
export function piecesOutOfSight(nodes: readonly Text[], link: Element, memo: Memo): Text[] {
  const range = new Range();
  const pieces = nodes.flatMap((node): Piece | [] => {
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    return box.width > 0 ? { node, box } : [];
  });
  // Without the scroll bars, and a pixel smaller, since the size is rounded.
  const { clientWidth = innerWidth, clientHeight = innerHeight } = document.scrollingElement ?? {};
  const view = new DOMRect(0, 0, clientWidth - 1, clientHeight - 1);
  const seen = together(
    pieces.filter((piece) => !isOutOfReach(piece, link, view, memo)),
    view,
  );
  return seen.size === 0 ? [] : nodes.filter((node) => !seen.has(node));
}
