import { fitText } from '../url/limits';
import type { Tags, Tree } from './tree';

/** The attribute as written, or null if the element is no link. */
export function hrefOf<Element>(tree: Tags<Element>, element: Element): string | null {
  const name = tree.nameOf(element);
  return name === 'a' || name === 'area' ? tree.attribute(element, 'href') : null;
}

/** The descriptions of a link's pictures. */
export function picturesOf<Element>(tree: Tree<Element>, link: Element): string {
  const pictures = tree.nameOf(link) === 'area' ? [link] : tree.picturesIn(link);
  return fitText(pictures.map((picture) => tree.attribute(picture, 'alt') ?? '').join(' '));
}

/** What a link says: the text that is `seen` on it, or else the description of its picture, or its label for screen readers. */
export function textOf<Element>(tree: Tree<Element>, link: Element, seen: string): string {
  return fitText(seen) || picturesOf(tree, link) || fitText(tree.attribute(link, 'aria-label') ?? '');
}
