import { fitText } from '../../url/limits';
import { drawnChildren, drawnParent, nameOf } from './dom';
import { isClippedAway, isLegible, isTransparent, type TextFilter } from './legibility';
import type { Memo } from './memo';
import { piecesOutOfSight } from './out-of-sight';
import { holdsLinks, needsStyles, plainText, soleContentOf } from './plain-text';

/**
 * A link's text includes that of at most this many nested links. Without a limit, deep nesting would take quadratic
 * time.
 */
const MOST_INNER_LINKS = 3;

/** A run of text, or the space or bidi control character that an element adds around its content. */
type Piece = readonly [text: string, owner: Node];

/** Gathers the pieces without recursion, since a page can nest elements deeper than the stack. */
function drawnPieces(link: Element, filter: TextFilter, memo: Memo): Piece[] {
  let innerLinks = 0;
  const pieces: Piece[] = [];
  const stack: (Element | Piece)[] = [link];
  for (let item = stack.pop(); item !== undefined; item = stack.pop()) {
    if (!(item instanceof Element)) {
      pieces.push(item);
      continue;
    }
    if (item !== link && nameOf(item) === 'a' && ++innerLinks > MOST_INNER_LINKS) continue;
    const style = getComputedStyle(item);
    if (item !== link && (isTransparent(style) || isClippedAway(item, style))) continue;
    if (item instanceof SVGTitleElement || item instanceof SVGDescElement) continue;
    const isBlock = item instanceof HTMLBRElement || /^(?:block|list-item|table-row)$/.test(style.display);
    const gap = isBlock && !/flex$/.test(getComputedStyle(drawnParent(item) ?? item).display) ? ' ' : '';
    const reversed = style.direction === 'rtl' && style.unicodeBidi.includes('override');
    const nodes = Array.from(drawnChildren(item));
    const legible =
      !nodes.some((node) => node instanceof Text && node.data.trim()) || isLegible(item, style, filter, memo);
    pieces.push([gap + (reversed ? '\u202e' : ''), item]);
    stack.push([(reversed ? '\u202c' : '') + gap, item]);
    for (const child of nodes.reverse()) {
      if (child instanceof Element) stack.push(child);
      else if (legible && child instanceof Text) stack.push([child.data, child]);
    }
  }
  return pieces;
}

function drawnText(link: Element, filter: TextFilter, memo: Memo): string {
  const pieces = drawnPieces(link, filter, memo);
  const worded = pieces.flatMap(([text, owner]) => (owner instanceof Text && text.trim() ? owner : []));
  const unseen = new Set<Node>();
  for (const text of worded.length > 1 ? piecesOutOfSight(worded, link, memo) : [])
    for (let node: Node | null = text; node && node !== link && !unseen.has(node); node = drawnParent(node))
      unseen.add(node);
  return pieces.map(([text, owner]) => (unseen.has(owner) ? '' : text)).join('');
}

/** What a person can read of a link's text. Reading styles is slow, so it is done only where they could matter. */
export function visibleText(link: Element, memo: Memo): string {
  const isNested = holdsLinks(link);
  // The browser recomputes a hidden element's style from the root each time, which takes quadratic time for nested
  // links.
  if (!needsStyles(link) || (isNested && !link.checkVisibility())) return plainText(link);
  const read = (filter: TextFilter): string => fitText(drawnText(link, filter, memo));
  // A link that seems wholly invisible is usually drawn over another element's background, or is in a closed menu, so
  // its text still counts. The colour test, which is the slowest, is therefore useful only on a link with several
  // pieces.
  const isOnePiece = !isNested && soleContentOf(link) instanceof Text;
  return (
    (isOnePiece ? '' : read('legible')) ||
    read(getComputedStyle(link).visibility === 'visible' ? 'any-colour' : 'laid-out')
  );
}
