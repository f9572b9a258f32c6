import styles from '../../../assets/styles/overlay.css?inline';
import { closestDrawn, XHTML } from '../read/dom';

/** Something of ours on the page, in a closed shadow root. */
export interface Overlay {
  readonly host: HTMLElement;
  readonly remove: () => void;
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

/** A smaller frame would clip the card or the dialog, so the top frame shows them instead. */
export function isCramped(width: number, height: number): boolean {
  return window !== window.top && (innerWidth < width || innerHeight < height);
}

/** Puts content on the page. `near` is the link that it is about. */
export function mount(content: HTMLElement, near: Element | null, signal: AbortSignal): Overlay {
  // Everything outside a modal dialog is inert, and screen readers skip it.
  const modal = closestDrawn(
    near,
    (candidate) => candidate instanceof HTMLDialogElement && candidate.matches(':modal'),
  );
  const parent = modal ?? document.documentElement;
  const host = element('div', {});
  // Firefox exempts a style from the page's CSP only if the extension sets its `textContent`.
  const style = Object.assign(element('style', {}), { textContent: styles });
  host.attachShadow({ mode: 'closed' }).append(style, content);
  const outer =
    parent instanceof SVGElement ? document.createElementNS(parent.namespaceURI, 'foreignObject') : host;
  if (outer !== host) outer.append(host);
  parent.append(outer);
  // Undoes a page's CSS zoom, which would scale the card and its position. The person's own zoom still applies.
  content.style.zoom = String(1 / (parent.currentCSSZoom || 1));

  const remove = (): void => {
    outer.remove();
    signal.removeEventListener('abort', remove);
  };
  signal.addEventListener('abort', remove);
  return { host, remove };
}
