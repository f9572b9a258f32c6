import { elementsIn, isConnected } from '../read/dom';

/** Up to this many elements, each one is looked at. */
const SMALL_TREE = 3000;

/**
 * In a larger tree, asking every `<span>` and `<div>` for a closed shadow root would cost more than the rest of the
 * scan. Shadow hosts are nearly always custom or childless elements, so the elements listed here are skipped until the
 * person points at one or opens the popup. The commonest come first, since matching stops at the first hit.
 */
const OTHERS_WORTH_A_LOOK = `:not(${[
  'a, p, li, span:not(:empty), td, div:has(> *), i, b, sup, tr, img, ul, br, th, em, strong, cite, code, path, svg',
  'h1, h2, h3, h4, h5, h6, ol, dl, dt, dd, table, tbody, small, abbr, time, label, option, link, meta, script, style',
].join()})`;

type Root = Element | ShadowRoot | Document;

/** An element to look at. Or `may-pause`, a chance to end the slice, or `pause`, which ends it before a long step. */
export type Step = Element | 'may-pause' | 'pause';
export type Walk = IterableIterator<Step>;

function* matching(root: Root, selector: string): Walk {
  // A snapshot, since a live walk loses its place when the page moves a node between two slices.
  const elements = elementsIn(root, selector);
  const live =
    root === document && selector !== OTHERS_WORTH_A_LOOK ? document.getElementsByTagName(selector) : null;
  yield 'may-pause';
  for (let index = 0, { length } = elements; index < length; index++) {
    const element = elements[index] as Element;
    // A row that is redrawn every animation frame is gone before its turn, so visit the element now in its position.
    yield live && !isConnected(element) ? (live[index] ?? element) : element;
  }
}

function isLarge(root: Root): boolean {
  const top = root instanceof Document ? root.documentElement : root;
  return (
    top instanceof Element && Element.prototype.getElementsByTagName.call(top, '*').item(SMALL_TREE) !== null
  );
}

/** The elements of a tree that may be links or hold a shadow root. */
export function* subtree(root: Root, thorough = false): Walk {
  if (root instanceof Element) yield root;
  const takesAll = thorough || !isLarge(root);
  yield* matching(root, takesAll ? '*' : 'a');
  if (takesAll) return;
  yield 'pause';
  yield* matching(root, OTHERS_WORTH_A_LOOK);
}
