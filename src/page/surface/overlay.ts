import styles from '../../../assets/styles/overlay.css?inline';
import { closestDrawn, elementAt, isConnected, SVG, XHTML } from '../read/dom';
import { t } from './words';

/** An element that we have added to the page, in a closed shadow root. */
export interface Overlay {
  readonly host: HTMLElement;
  readonly remove: () => void;
  /** Puts it back above all else if the page has removed or covered it, and tells whether it had to. */
  readonly raise: () => boolean;
}

/** Strings become text nodes, so nothing from a link is ever read as markup. */
export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Readonly<Record<string, string>>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  // Without the namespace, an XML or SVG document would make an element of its own kind.
  const created = document.createElementNS(XHTML, name) as HTMLElementTagNameMap[Name];
  for (const [key, value] of Object.entries(attributes)) created.setAttribute(key, value);
  created.append(...children);
  return created;
}

/**
 * Chooses the overlay's parent: the open dialog or popover around `near`, if any. Everything outside a modal dialog is
 * inert, and a page's popover closes when one outside it opens.
 */
function layerAround(near: Element | null): Element {
  const layer = closestDrawn(near, (above) =>
    Element.prototype.matches.call(above, 'dialog:modal, :popover-open'),
  );
  return layer ?? document.documentElement;
}

/** Puts content on the page. `near` is the link that it is about. */
export function mount(content: HTMLElement, near: Element | null, signal: AbortSignal): Overlay {
  const host = element('div', {});
  // Firefox exempts a style from the page's CSP only if the extension sets its `textContent`.
  const style = Object.assign(element('style', {}), { textContent: styles });
  host.attachShadow({ mode: 'closed' }).append(style, content);
  content.lang = t('language');
  const wrapper = document.createElementNS(SVG, 'foreignObject');

  function putIn(parent: Element | null): void {
    if (!parent) return;
    wrapper.remove();
    (parent.namespaceURI === SVG ? parent.appendChild(wrapper) : parent).append(host);
    // Undoes a page's CSS zoom, which would scale the card and its position. The person's own zoom still applies.
    content.style.zoom = String(1 / (parent.currentCSSZoom || 1));
  }

  function raise(): boolean {
    const { x, y, width, height } = content.getBoundingClientRect();
    const onTop = elementAt(x + width / 2, y + height / 2);
    if (isConnected(host) && content.contains(onTop)) return false;
    host.remove();
    putIn(layerAround(onTop));
    return isConnected(host);
  }

  function remove(): void {
    host.remove();
    wrapper.remove();
    signal.removeEventListener('abort', remove);
  }

  putIn(layerAround(near));
  signal.addEventListener('abort', remove);
  return { host, remove, raise };
}

/** Well within the delay of the `expire` animation. */
const TICK_MS = 300;

/**
 * Firefox stops a removed extension's scripts without notice, so they can't clean up. Our overlays therefore hide
 * themselves with a delayed animation. This keeps restarting that animation until the returned function is called.
 */
export function keepShowing(content: HTMLElement, isAlive: () => boolean, onTick?: () => void): () => void {
  const timer = setInterval(() => {
    if (!isAlive()) return clearInterval(timer);
    for (const animation of content.getAnimations()) animation.currentTime = 0;
    onTick?.();
  }, TICK_MS);
  return () => clearInterval(timer);
}
