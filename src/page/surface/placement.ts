import type { Box } from '../../platform/requests';

/** Between the card and its link, and between the card and the edge of what can be seen. */
const GAP = 8;

const within = (wanted: number, start: number, room: number, size: number): number =>
  Math.max(start + GAP, Math.min(wanted, start + room - GAP - size));

/** Where a card goes: under a box, or above it if there is more room there, and in any case within an area. */
export function besideBox(box: Box, card: Pick<Box, 'width' | 'height'>, area: Box): Pick<Box, 'x' | 'y'> {
  const below = area.y + area.height - box.y - box.height;
  const goesBelow = below >= card.height + 2 * GAP || below >= box.y - area.y;
  return {
    x: within(box.x, area.x, area.width, card.width),
    y: within(
      goesBelow ? box.y + box.height + GAP : box.y - GAP - card.height,
      area.y,
      area.height,
      card.height,
    ),
  };
}
