// Applies the reading of pages in src/markup to the live DOM.
import { factsOf } from '../../markup/page-facts';
import { kindOf } from '../../markup/secret-field';
import type { PageTree } from '../../markup/tree';
import type { SecretField } from '../../platform/messages';
import type { PageFacts } from '../../url/link';
import { attribute, drawnChildren, drawnParent, nameOf } from '../read/dom';

const styleOf = (element: Element, property: string): string =>
  getComputedStyle(element).getPropertyValue(property);

const LIVE: PageTree<Element> = {
  ...{ nameOf, attribute, styleOf },
  parentOf: drawnParent,
  *childrenOf(element) {
    for (const node of drawnChildren(element))
      if (node instanceof Text || node instanceof Element) yield node instanceof Text ? node.data : node;
  },
  labelsOf(field) {
    const root = field.getRootNode() as Document | ShadowRoot;
    const named = (attribute(field, 'aria-labelledby')?.split(' ') ?? []).flatMap(
      (id) => root.getElementById(id) ?? [],
    );
    return [...((field as Partial<HTMLInputElement>).labels ?? []), ...named];
  },
  // The first test is the quick one, but it also fails for an element that only has no box of its own.
  isHidden: (element) =>
    !Element.prototype.checkVisibility.call(element, { visibilityProperty: true }) &&
    (styleOf(element, 'display') === 'none' || styleOf(element, 'visibility') !== 'visible'),
};

export function factsOfPage(): PageFacts {
  return factsOf(LIVE, {
    address: document.URL,
    base: document.baseURI,
    title: document.title,
    robots: Array.from(document.querySelectorAll('meta[name=robots i]'), (meta) =>
      attribute(meta, 'content'),
    ).join(),
    body: document.designMode === 'on' || document.body?.isContentEditable ? null : document.body,
  });
}

export const kindOfField = (field: Element): SecretField | null => kindOf(LIVE, field);
