import { DOT, DOT_INSIDE_WORD, fitText } from '../url/limits';
import { drawnChildren, drawnParent } from './dom';

/** Text below this many pixels, or fainter than this, can't be read. */
const SMALLEST_READABLE = 3;
const FAINTEST_READABLE = 0.1;

function isClippedAway(element: Element, style: CSSStyleDeclaration): boolean {
  const positioned = style.position === 'absolute' || style.position === 'fixed';
  const reshaped = style.transform !== 'none' || style.clipPath !== 'none';
  if (!positioned && !reshaped && (style.overflow === 'visible' || style.display === 'inline')) return false;
  if (style.clipPath.startsWith('inset(50%') || style.clipPath.startsWith('inset(100%')) return true;
  if (positioned && /^rect\((?:[01]px,? ?){4}\)$/.test(style.getPropertyValue('clip'))) return true;
  const [box] = Element.prototype.getClientRects.call(element);
  if (!box) return false;
  const clips = reshaped || style.overflow !== 'visible';
  const offPage =
    box.right + scrollX < -innerWidth || box.bottom + scrollY < -innerHeight || parseFloat(style.left) < -999;
  return (clips && Math.min(box.width, box.height) < SMALLEST_READABLE) || (positioned && offPage);
}

function isLegible(style: CSSStyleDeclaration): boolean {
  const transparent = /^rgba\(.*, 0\)$/.test(style.color) && style.backgroundClip !== 'text';
  return style.visibility === 'visible' && parseFloat(style.fontSize) >= SMALLEST_READABLE && !transparent;
}

/** Builds the text without recursion, since a page can nest elements deeper than the stack. */
function drawnText(link: Element, dormant: boolean): string {
  const pieces: string[] = [];
  const stack: (Element | string)[] = [link];
  for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
    if (typeof item === 'string') {
      pieces.push(item);
      continue;
    }
    const style = getComputedStyle(item);
    if (
      item !== link &&
      (style.display === 'none' || Number(style.opacity) < FAINTEST_READABLE || isClippedAway(item, style))
    )
      continue;
    if (item instanceof SVGTitleElement || item instanceof SVGDescElement) continue;
    const legible = dormant || isLegible(style);
    const gap =
      item instanceof HTMLBRElement || /^(?:block|list-item|table-row)$/.test(style.display) ? ' ' : '';
    const inFlexRow = gap !== '' && /flex$/.test(getComputedStyle(drawnParent(item) ?? item).display);
    const reversed = style.direction === 'rtl' && style.unicodeBidi.includes('override');
    const children = Array.from(drawnChildren(item), (child) =>
      child instanceof Element ? child : legible && child instanceof Text ? child.data : '',
    );
    pieces.push(inFlexRow ? '' : gap, reversed ? '\u202e' : '');
    stack.push(inFlexRow ? '' : gap, reversed ? '\u202c' : '');
    for (const child of children.reverse()) stack.push(child);
  }
  return pieces.join('');
}

/** What a person reads on a link. Styles are costly, so they are consulted only for text that could hold an address. */
export function visibleText(link: Element): string {
  const text = link.textContent;
  // Without elements inside, nothing can come between a dot and the letter after it.
  const mayHoldAddress =
    link.childElementCount === 0
      ? DOT_INSIDE_WORD.test(text)
      : // Slots and shadow trees draw text that isn't the link's own.
        DOT.test(text) || text.trim() === '' || link.getRootNode() !== document;
  if (!mayHoldAddress) return fitText(text);
  // In a closed menu all of the link is invisible; what counts then is how it will read once open.
  return (
    fitText(drawnText(link, false)) ||
    (getComputedStyle(link).visibility === 'visible' ? '' : fitText(drawnText(link, true)))
  );
}
