import { isConnected } from '../read/dom';
import { readLink } from '../read/link';
import type { LinkStore } from './links';

/** Each search goes through the document, so it is made only on a page with few warnings. */
const MOST_SOUGHT = 20;

/**
 * Forgets a link that has left the page. A page that redraws itself puts the same link in its place, which takes over
 * the warning. Otherwise a link that is redrawn in every frame would be gone before each verdict.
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
