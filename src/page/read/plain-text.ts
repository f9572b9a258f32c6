import { DOT, DOT_INSIDE_WORD } from '../../url/limits';
import { nameOf } from './dom';

/** Links that a script has nested would take quadratic time, if each were read with all that it holds. */
export function holdsLinks(link: Element): boolean {
  return link.firstElementChild !== null && link.querySelector('a') !== null;
}

/** All the text in a link, visible or not. */
export function plainText(link: Element): string {
  if (!holdsLinks(link)) return link.textContent;
  return Array.from(link.childNodes, (node) => (node instanceof Text ? node.data : '')).join('');
}

/** The one run of text or picture in a link, however it is wrapped. Null if there are several. */
export function soleContentOf(link: Element): Node | null {
  let node: Node = link;
  while (node.firstChild && node.firstChild === node.lastChild && !(node instanceof HTMLFormElement))
    node = node.firstChild;
  return node.firstChild ? null : node;
}

/** Whether styles could make what is seen of a link differ from its plain text in a way that matters. */
export function needsStyles(link: Element): boolean {
  if (/^(?:form|button|input)$/.test(nameOf(link))) return false;
  if (holdsLinks(link)) return true;
  const text = link.textContent;
  // Without elements inside, nothing can come between a dot and the letter after it.
  if (!link.firstElementChild) return DOT_INSIDE_WORD.test(text);
  if (soleContentOf(link) instanceof HTMLImageElement) return false;
  const leavesSite = link instanceof HTMLAnchorElement && link.hostname !== location.hostname;
  // Slots and shadow trees draw text that isn't the link's own.
  return leavesSite || DOT.test(text) || text.trim() === '' || link.getRootNode() !== document;
}
