import { DOT, DOT_INSIDE_WORD, fitText } from '../../url/limits';
import { drawnChildren, drawnParent } from './dom';

/** Text below this many pixels, or fainter than this, can't be read. */
const SMALLEST_READABLE = 3;
const FAINTEST_READABLE = 0.1;
/** What is moved this many pixels is out of sight. */
const FARTHEST_SEEN = 999;

function isClippedAway(element: Element, style: CSSStyleDeclaration): boolean {
  const positioned = style.position === 'absolute' || style.position === 'fixed';
  const reshaped = style.transform !== 'none' || style.clipPath !== 'none';
  const isPushedAway =
    style.position === 'relative' &&
    Math.max(Math.abs(parseFloat(style.left)), Math.abs(parseFloat(style.top))) > FARTHEST_SEEN;
  if (isPushedAway || parseFloat(style.marginLeft) < -FARTHEST_SEEN) return true;
  if (!positioned && !reshaped && (style.overflow === 'visible' || style.display === 'inline')) return false;
  if (style.clipPath.startsWith('inset(50%') || style.clipPath.startsWith('inset(100%')) return true;
  if (positioned && /^rect\((?:[01]px,? ?){4}\)$/.test(style.getPropertyValue('clip'))) return true;
  const [box] = Element.prototype.getClientRects.call(element);
  if (!box) return false;
  const clips = reshaped || style.overflow !== 'visible';
  const offPage =
    box.right + scrollX < -innerWidth ||
    box.bottom + scrollY < -innerHeight ||
    parseFloat(style.left) < -FARTHEST_SEEN ||
    box.left + scrollX > innerWidth + FARTHEST_SEEN;
  return (
    (clips && Math.min(box.width, box.height) < SMALLEST_READABLE) || ((positioned || reshaped) && offPage)
  );
}

/** Red, green, blue and opacity. Colours in other notations are taken as legible. */
function channelsOf(colour: string): number[] | null {
  const [red, green, blue, opacity = '1'] = /^rgba?\((.*)\)$/.exec(colour)?.[1]?.split(',') ?? [];
  return blue === undefined ? null : [red, green, blue, opacity].map(Number);
}

/** Colours whose channels all differ by less than this, out of 255, look the same. */
const LEAST_CONTRAST = 16;

/** Whether text has the colour of the nearest plain background behind it. What may stand on a picture is legible. */
function blendsIn(element: Element, ink: readonly number[]): boolean {
  const isLike = (paper: readonly number[]): boolean =>
    [0, 1, 2].every((at) => Math.abs((ink[at] ?? 0) - (paper[at] ?? 0)) < LEAST_CONTRAST);
  for (let behind: Element | null = element; behind; behind = drawnParent(behind)) {
    const { backgroundColor, backgroundImage, position, colorScheme } = getComputedStyle(behind);
    const paper = channelsOf(backgroundColor);
    if (!paper || backgroundImage !== 'none') return false;
    if (paper[3] !== 0) return paper[3] === 1 && isLike(paper);
    if (position === 'absolute' || position === 'fixed' || colorScheme.includes('dark')) return false;
  }
  // A frame with no background of its own shows that of the page around it.
  return window === window.top && isLike([255, 255, 255]);
}

/** Which text counts: what can be seen, that and what seems to have its background's colour, or all that is laid out. */
type Sight = 'legible' | 'any-colour' | 'dormant';

function isLegible(element: Element, style: CSSStyleDeclaration, sight: Sight): boolean {
  if (sight === 'dormant') return true;
  if (style.visibility !== 'visible' || parseFloat(style.fontSize) < SMALLEST_READABLE) return false;
  if (style.display !== 'inline' && Math.abs(parseFloat(style.textIndent)) > FARTHEST_SEEN) return false;
  const ink = channelsOf(style.webkitTextFillColor);
  const isPaintedOtherwise =
    style.backgroundClip === 'text' || style.textShadow !== 'none' || element instanceof SVGElement;
  return (
    !ink ||
    isPaintedOtherwise ||
    ((ink[3] ?? 1) >= FAINTEST_READABLE && (sight === 'any-colour' || !blendsIn(element, ink)))
  );
}

/** Builds the text without recursion, since a page can nest elements deeper than the stack. */
function drawnText(link: Element, sight: Sight): string {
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
    const gap =
      item instanceof HTMLBRElement || /^(?:block|list-item|table-row)$/.test(style.display) ? ' ' : '';
    const inFlexRow = gap !== '' && /flex$/.test(getComputedStyle(drawnParent(item) ?? item).display);
    const reversed = style.direction === 'rtl' && style.unicodeBidi.includes('override');
    const nodes = Array.from(drawnChildren(item));
    const legible =
      !nodes.some((node) => node instanceof Text && node.data.trim()) || isLegible(item, style, sight);
    const children = nodes.map((child) =>
      child instanceof Element ? child : legible && child instanceof Text ? child.data : '',
    );
    pieces.push(inFlexRow ? '' : gap, reversed ? '\u202e' : '');
    stack.push(inFlexRow ? '' : gap, reversed ? '\u202c' : '');
    for (const child of children.reverse()) stack.push(child);
  }
  return pieces.join('');
}

/** Whether styles could make a link read otherwise than its text does, in a way that matters. They are costly to consult. */
function needsStyles(link: Element, text: string): boolean {
  // Without elements inside, nothing can come between a dot and the letter after it.
  if (link.childElementCount === 0) return DOT_INSIDE_WORD.test(text);
  const leavesSite = link instanceof HTMLAnchorElement && link.hostname !== location.hostname;
  // Slots and shadow trees draw text that isn't the link's own.
  return leavesSite || DOT.test(text) || text.trim() === '' || link.getRootNode() !== document;
}

/** What stands in for text: the description of the link's picture, or its label for screen readers. */
function labelOf(link: Element): string {
  const pictures = link instanceof HTMLAreaElement ? [link] : Array.from(link.querySelectorAll('img[alt]'));
  return (
    fitText(pictures.map((picture) => picture.getAttribute('alt')).join(' ')) ||
    fitText(link.getAttribute('aria-label') ?? '')
  );
}

/** What a person reads on a link, or else what describes it. */
export function visibleText(link: Element): string {
  const text = link.textContent;
  if (!needsStyles(link, text)) return fitText(text) || labelOf(link);
  const read = (sight: Sight): string => fitText(drawnText(link, sight));
  // A link that seems all invisible mostly stands on another element's colour, or in a menu that is closed for now.
  return (
    read('legible') ||
    read(getComputedStyle(link).visibility === 'visible' ? 'any-colour' : 'dormant') ||
    labelOf(link)
  );
}
