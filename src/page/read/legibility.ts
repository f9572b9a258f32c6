import { drawnParent } from './dom';
import type { Memo } from './memo';

/** Text below this many pixels, or fainter than this, can't be read. */
const SMALLEST_READABLE = 3;
const FAINTEST_READABLE = 0.1;
/** Text that is indented by this many pixels is out of sight. */
const FARTHEST_SEEN = 999;
/** Words or letters spaced further apart than this many pixels don't read as one text. */
const WIDEST_SPACING = 100;

export function isTransparent({ display, opacity }: CSSStyleDeclaration): boolean {
  return display === 'none' || Number(opacity) < FAINTEST_READABLE;
}

/** Whether an element inside a link is clipped to nothing. */
export function isClippedAway(element: Element, style: CSSStyleDeclaration): boolean {
  const positioned = style.position === 'absolute' || style.position === 'fixed';
  const reshaped = style.transform !== 'none' || style.clipPath !== 'none';
  if (!positioned && !reshaped && (style.overflow === 'visible' || style.display === 'inline')) return false;
  if (style.clipPath.startsWith('inset(50%') || style.clipPath.startsWith('inset(100%')) return true;
  if (positioned && /^rect\((?:[01]px,? ?){4}\)$/.test(style.getPropertyValue('clip'))) return true;
  const [box] = Element.prototype.getClientRects.call(element);
  return (
    box !== undefined &&
    (reshaped || style.overflow !== 'visible') &&
    Math.min(box.width, box.height) < SMALLEST_READABLE
  );
}

/** Red, green, blue and opacity. Colours in other notations are taken as legible. */
function channelsOf(colour: string): number[] | null {
  const [red, green, blue, opacity = '1'] = /^rgba?\((.*)\)$/.exec(colour)?.[1]?.split(',') ?? [];
  return blue === undefined ? null : [red, green, blue, opacity].map(Number);
}

/** Colours whose channels all differ by less than this, out of 255, look the same. */
const LEAST_CONTRAST = 16;

/** The colour of a plain background, or null for one on which any text may be legible, such as a picture. */
type Background = readonly number[] | null;

function ownBackground(element: Element): Background | 'clear' {
  const { backgroundColor, backgroundImage, position, colorScheme } = getComputedStyle(element);
  const background = channelsOf(backgroundColor);
  if (!background || backgroundImage !== 'none') return null;
  if (background[3] !== 0) return background[3] === 1 ? background : null;
  return position === 'absolute' || position === 'fixed' || colorScheme.includes('dark') ? null : 'clear';
}

const backgroundsOf = (): Map<Element, Background> => new Map();

function backgroundBehind(element: Element, memo: Memo): Background {
  const known = memo(backgroundsOf, document);
  const passed: Element[] = [];
  let background: Background | 'clear' = 'clear';
  for (let behind: Element | null = element; behind && background === 'clear'; behind = drawnParent(behind)) {
    background = known.has(behind) ? (known.get(behind) ?? null) : ownBackground(behind);
    passed.push(behind);
  }
  // A frame with no background of its own shows that of the page around it.
  if (background === 'clear') background = window === window.top ? [255, 255, 255] : null;
  for (const above of passed) known.set(above, background);
  return background;
}

function blendsIn(colour: readonly number[], background: Background): boolean {
  return (
    background !== null &&
    [0, 1, 2].every((at) => Math.abs((colour[at] ?? 0) - (background[at] ?? 0)) < LEAST_CONTRAST)
  );
}

/**
 * Which text to include. `legible` is text that can be seen, `any-colour` adds text that seems to match its background,
 * and `laid-out` skips the legibility tests.
 */
export type TextFilter = 'legible' | 'any-colour' | 'laid-out';

export function isLegible(
  element: Element,
  style: CSSStyleDeclaration,
  filter: TextFilter,
  memo: Memo,
): boolean {
  if (filter === 'laid-out') return true;
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < SMALLEST_READABLE) return false;
  if (style.display !== 'inline' && Math.abs(parseFloat(style.textIndent)) > FARTHEST_SEEN) return false;
  if ([style.wordSpacing, style.letterSpacing].some((gap) => parseFloat(gap) > WIDEST_SPACING)) return false;
  const colour = channelsOf(style.webkitTextFillColor);
  const isPaintedOtherwise =
    style.backgroundClip === 'text' || style.textShadow !== 'none' || element instanceof SVGElement;
  return (
    !colour ||
    isPaintedOtherwise ||
    ((colour[3] ?? 1) >= FAINTEST_READABLE &&
      (filter === 'any-colour' || !blendsIn(colour, backgroundBehind(element, memo))))
  );
}
