// The quick reading of a page. The browser picks out by selector what could lead off the site, and the worker judges the
// links among that by their plain text.
import { judgeInBatches } from './batches';
import type { Frame } from './frame';
import { closestOf, elementsIn, shadowOf } from './read/dom';
import { readPlainLink } from './read/link';
import { needsStyles } from './read/plain-text';
import { PAGE } from './read/tree';

/** The nodes that have changed, each with whether all that is in it is new too. */
export type Changes = Map<Node, boolean>;

/** Pages mostly give a shadow tree to an element that has no children, and seldom to one of these. */
const MAY_BE_HOST = ':empty:not(a, span, td, i, img, br, link, meta, path)';
/** A form is read if it has one of these, wherever it is sent. */
const TELLING_CONTROLS = 'button[formaction], input:is([formaction], [type=password])';

export const isBaseAtHome = (): boolean => document.baseURI.startsWith(`${location.origin}/`);

/**
 * The addresses that may lead off the site. The browser needs a scheme or two slashes to go elsewhere, which may be
 * backslashes or have line breaks between them. The site itself can forward to an address in a parameter.
 */
export function leavingBy(name: string): string {
  const has = (...marks: string[]): string =>
    marks.map((mark) => `[*|${name}*="${CSS.escape(mark)}"]`).join();
  const isAbsolute = `${has('//', '\\', '\t', '\n', '\r')}, ${has(':')}:not([${name}^="/"])`;
  return `:is(${has('=')}, :is(${isAbsolute}):not([${name}^="${location.origin}/"]))`;
}

/** The elements that match in what is new, and those that a change has happened in. */
export function* matchingIn(changes: Changes, selector: string): Generator<Element> {
  for (const [node, isNew] of changes) {
    const element = node instanceof Element ? node : node.parentElement;
    const around = element && closestOf(element, selector);
    if (around) yield around;
    if (isNew) yield* elementsIn(node as ParentNode, selector);
  }
}

/** Adds the shadow trees that can be found at little cost to the changes, and gives them. */
export function addShadowTrees(changes: Changes): ShadowRoot[] {
  const roots: ShadowRoot[] = [];
  // A map's iterator also visits what is added meanwhile, so this finds the trees inside other trees.
  for (const host of matchingIn(changes, MAY_BE_HOST)) {
    const root = shadowOf(host);
    if (root && !changes.get(root)) roots.push(root);
    if (root) changes.set(root, true);
  }
  return roots;
}

/** The links and forms among some changes that call for the careful reading. Those that only their styles could make deceptive go to `later`. */
export async function doubtsIn(
  changes: Changes,
  { ask, parts }: Frame,
  later: (link: Element) => void,
): Promise<Set<Element>> {
  // Paths are passed over only on an established site's own page. Anywhere else they can lead to a stranger.
  const isVouchedFor = window === window.top && isBaseAtHome() && !parts['page-reader'];
  const where = (name: string): string => (isVouchedFor ? leavingBy(name) : '');
  const warned = parts['link-checks']?.known;
  const doubts = new Set<Element>();
  if (warned?.size)
    for (const element of matchingIn(changes, 'a, area, form, button, input'))
      if (warned.has(element)) doubts.add(element);
  for (const element of matchingIn(changes, `form${where('action')}, ${TELLING_CONTROLS}`)) {
    const form = element instanceof HTMLFormElement ? element : PAGE.formOf(element);
    if (form && !doubts.has(form)) for (const part of [form, ...PAGE.controlsOf(form)]) doubts.add(part);
  }
  const links = matchingIn(changes, `:any-link${where('href')}`);
  await judgeInBatches(ask, links, readPlainLink, (batch, scores) => {
    const cards = new Map(scores.cards);
    for (const index of scores.doubts) {
      const link = batch[index] as Element;
      if (cards.has(index)) doubts.add(link);
      else if (link.firstElementChild && needsStyles(link)) later(link);
    }
  });
  return doubts;
}
