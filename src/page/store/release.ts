import { isConnected } from '../read/dom';
import { readLink } from '../read/link';
import type { LinkStore } from './links';

/** Looking for a link's replacement searches the whole document, so it is done only on a page with few warnings. */
const MOST_SOUGHT = 20;

/**
 * Forgets a link that has left the page. If the page has put an identical link in its place, that link inherits the
 * warning. Otherwise a link that is redrawn every animation frame would always be gone before its verdict arrived.
 */
export function release(store: LinkStore, element: Element): void {
  const entry = store.entries.get(element);
  const twins =
    entry && store.warnings.has(element) && store.warnings.size <= MOST_SOUGHT
      ? Array.from(document.querySelectorAll(`a[href="${CSS.escape(entry.href)}"]`))
      : [];
  const twin = twins.find((other) => !store.warnings.has(other) && readLink(other)?.text === entry?.text);
  if (twin) store.move(element, twin);
  else store.forget(element);
}

export function releaseRemoved(store: LinkStore, elements: Iterable<Element>): void {
  for (const element of elements) if (!isConnected(element)) release(store, element);
}
