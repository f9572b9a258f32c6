import { MOST_LINKS_SCANNED } from '../../platform/batch';
import { DOT } from '../../url/limits';
import type { Frame } from '../frame';
import { isConnected, nameOf, shadowOf, SVG, XHTML } from '../read/dom';
import { isPasswordField } from '../read/form';
import { mayBeLink, readLink } from '../read/link';
import { createMemo } from '../read/memo';
import { isPlainPath, isPlainText } from '../read/plain-path';
import { ownText } from '../read/visible-text';
import type { Entry } from '../store/links';
import { release } from '../store/release';
import type { Backlog } from './backlog';
import type { Changes } from './changes';
import type { Definitions } from './definitions';
import { subtree } from './walk';

/** Looks at the elements that a walk gives. */
export interface Visitor {
  /** Gives the element's entry if it is a link that needs scoring. Plain paths at `quietOrigin` are passed over. */
  readonly visit: (element: Element, quietOrigin: string | null) => Entry | undefined;
  /** Call after any change to the page. */
  readonly clearMemo: () => void;
  /** Some links were left out, since the frame has too many. */
  readonly isCapped: () => boolean;
}

export function createVisitor(
  { store, badge, listen }: Frame,
  backlog: Backlog,
  changes: Changes,
  definitions: Definitions,
): Visitor {
  let memo = createMemo();
  let capped = false;
  let hasShadowTrees = false;

  /**
   * A child frame may need this frame to answer messages and show its cards. When one is removed, its warnings go with
   * it, so the badge must be recounted.
   */
  function noteFrame(frame: Element): void {
    if (frame.isConnected) listen();
    else badge.markFramesChanged();
  }

  function lookInside(element: Element, name: string): void {
    const root = shadowOf(element, name);
    if (root) {
      hasShadowTrees = true;
      changes.watch(root);
      backlog.descend(subtree(root));
    } else if (name.includes('-')) definitions.waitFor(element, name);
  }

  function canPassOver(link: Element, quietOrigin: string): boolean {
    const href = link.getAttribute('href');
    return (
      href !== null &&
      isPlainPath(href, quietOrigin) &&
      isPlainText(ownText(link) ?? '') &&
      // An SVG link can be animated, and in a shadow tree a link can draw slotted text that isn't its own.
      link.namespaceURI === XHTML &&
      (!hasShadowTrees || link.getRootNode() === document)
    );
  }

  function visit(element: Element, quietOrigin: string | null): Entry | undefined {
    const name = nameOf(element);
    if (name === 'iframe' || name === 'frame') return void noteFrame(element);
    if (!mayBeLink(element, name)) return void lookInside(element, name);
    if (name === 'input' && isPasswordField(element) && element.form)
      backlog.descend([element.form].values());
    const isNew = !store.entries.has(element);
    if (isNew && quietOrigin && name === 'a' && canPassOver(element, quietOrigin)) return undefined;
    if (!isConnected(element)) return void release(store, element);
    const isFull = isNew && store.entries.size >= MOST_LINKS_SCANNED;
    const link = isFull && capped ? null : readLink(element, memo);
    capped ||= isFull && link !== null;
    if (!link || isFull) return void store.forget(element);
    if (isNew && element.namespaceURI === SVG) changes.watchAttributes(element);
    if (DOT.test(link.text) && element.firstElementChild && !element.checkVisibility())
      changes.watchUntilShown(element);
    const entry = store.record(element, link);
    return entry.scored ? undefined : entry;
  }

  return {
    visit(element, quietOrigin) {
      try {
        return visit(element, quietOrigin);
      } catch {
        // An element that can't be read must not stop the scan or log an error to the page's console.
        return undefined;
      }
    },
    clearMemo: () => void (memo = createMemo()),
    isCapped: () => (capped &&= store.entries.size >= MOST_LINKS_SCANNED),
  };
}
