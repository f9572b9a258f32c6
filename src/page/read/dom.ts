// A form's named controls shadow its properties, even `parentNode` and `getAttribute`. So any element that may be a
// form is read through the prototypes.

// Comparing namespaces is much cheaper than `instanceof`, which makes the browser build each class anew in each frame.
export const XHTML = 'http://www.w3.org/1999/xhtml';
export const SVG = 'http://www.w3.org/2000/svg';
export const MATHML = 'http://www.w3.org/1998/Math/MathML';

/** With these margins, an observer tells when an element is hidden or shown even if it is far off screen. */
export const ANYWHERE = { rootMargin: '100000px', scrollMargin: '100000px' };

export function attribute(element: Element, name: string): string | null {
  return Element.prototype.getAttribute.call(element, name);
}

export function closestOf(element: Element, selector: string): Element | null {
  return Element.prototype.closest.call(element, selector);
}

export function isConnected(node: Node): boolean {
  const own: unknown = node.isConnected;
  return typeof own === 'boolean' ? own : Reflect.get(Node.prototype, 'isConnected', node);
}

export function nameOf(element: Element): string {
  const name: unknown = element.localName;
  return typeof name === 'string' ? name : 'form';
}

/** Beside custom elements, only these can have a shadow root. */
const HOSTS = /-|^(?:div|span|p|section|article|aside|blockquote|body|footer|header|main|nav|h[1-6])$/;

declare const chrome: { dom?: { openOrClosedShadowRoot(element: Element): ShadowRoot | null } };

/** An element's shadow root, open or closed. */
export function shadowOf(element: Element): ShadowRoot | null {
  if (!HOSTS.test(nameOf(element)) || element.namespaceURI !== XHTML) return null;
  if (import.meta.env.FIREFOX)
    return (element as { openOrClosedShadowRoot?: ShadowRoot }).openOrClosedShadowRoot ?? null;
  return element.shadowRoot ?? chrome.dom?.openOrClosedShadowRoot(element) ?? null;
}

/** The parent as the page is drawn: through slots, and out of shadow trees. */
export function drawnParent(node: Node): Element | null {
  const parent = Reflect.get(Node.prototype, 'parentNode', node);
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  const root = shadowOf(parent);
  if (!root) return parent;
  // `assignedSlot` is null for a closed root, so find the slot as the browser does: the first with a matching name.
  const name = (node instanceof Element ? attribute(node, 'slot') : null) ?? '';
  return Array.from(root.querySelectorAll('slot')).find((slot) => slot.name === name) ?? parent;
}

export function drawnChildren(element: Element): Iterable<Node> {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0
    ? assigned
    : Reflect.get(Node.prototype, 'childNodes', shadowOf(element) ?? element);
}

export function closestDrawn(start: Element | null, test: (element: Element) => boolean): Element | null {
  let element = start;
  while (element && !test(element)) element = drawnParent(element);
  return element;
}

/** Applies `step` repeatedly to descend through shadow roots, since an event's target stops at the outermost host. */
function innermost(start: Element | null, step: (root: ShadowRoot) => Element | null): Element | null {
  const root = start && shadowOf(start);
  const inner = root && step(root);
  return inner && Node.prototype.getRootNode.call(inner) === root ? innermost(inner, step) : start;
}

export function focusedElement(): Element | null {
  return innermost(document.activeElement, (root) => root.activeElement);
}

export function elementAt(x: number, y: number): Element | null {
  return innermost(document.elementFromPoint(x, y), (root) => root.elementFromPoint(x, y));
}

export function hoveredElement(): Element | null {
  const last = (root: Document | ShadowRoot): Element | null =>
    Array.from(root.querySelectorAll(':hover')).at(-1) ?? null;
  return innermost(last(document), last);
}

export function pointedElement({ target, clientX, clientY }: MouseEvent): Element | null {
  return innermost(target instanceof Element ? target : null, (root) => {
    const hit = root.elementFromPoint(clientX, clientY);
    // Slotted text is reported as its host, but the link around the slot is hovered.
    return hit === root.host ? root.querySelector('a:hover') : hit;
  });
}

/** False for the click that Enter or a screen reader makes. Firefox gives that a `detail` of 1 too. */
export function isFromPointer(event: MouseEvent): boolean {
  return event.detail > 0 && (event as Partial<PointerEvent>).pointerType !== '';
}

export function elementsIn(root: ParentNode, selector: string): NodeListOf<Element> {
  return root instanceof Element
    ? Element.prototype.querySelectorAll.call(root, selector)
    : root.querySelectorAll(selector);
}

/** All the elements of a tree. One that has a shadow tree is followed by those in there. */
export function* elementsWithin(
  root: ParentNode,
  onShadowTree?: (root: ShadowRoot) => void,
): Generator<Element> {
  for (const element of elementsIn(root, '*')) {
    yield element;
    const shadow = shadowOf(element);
    if (!shadow) continue;
    onShadowTree?.(shadow);
    yield* elementsWithin(shadow, onShadowTree);
  }
}

/** The picture that an `<area>` is part of. */
export function imageOf(area: HTMLAreaElement): Element | null {
  const map = area.closest('map');
  const name = CSS.escape(`#${map?.name || map?.id}`);
  return map && (area.getRootNode() as ParentNode).querySelector(`img[usemap="${name}"]`);
}

/**
 * Whether any part of an element is rendered, on screen or not. Always false inside a frame that its parent has hidden.
 */
export function isDrawn(element: Element): boolean {
  const shows = (part: Element | null): boolean =>
    part !== null && Element.prototype.checkVisibility.call(part, { visibilityProperty: true });
  if (element instanceof HTMLAreaElement) return shows(imageOf(element));
  if (shows(element) || Array.from(elementsIn(element, '*')).some(shows)) return true;
  return getComputedStyle(element).display === 'contents' && shows(drawnParent(element));
}
