import { closestDrawn } from '../read/dom';
import type { LinkStore } from '../store/links';

const OUTLINE_MS = 3000;

/** Scrolls to a link and outlines it. An animation does that without touching the page's DOM or styles. */
export function locate({ entries }: LinkStore, id: number): void {
  const [link = null] = [...entries].find(([, entry]) => entry.id === id) ?? [];
  // A link in a closed menu has no box, so the nearest thing around it stands in.
  const shown = closestDrawn(link, (element) => Element.prototype.getClientRects.call(element).length > 0);
  if (!shown) return;
  Element.prototype.scrollIntoView.call(shown, { block: 'center', inline: 'center' });
  const outline = { outline: '3px solid #d6249f', outlineOffset: '2px' };
  Element.prototype.animate.call(shown, [outline, outline], OUTLINE_MS);
}
