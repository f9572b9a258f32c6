import { isTextField, linesIn, outlineOf, type Outline, type Seen } from './outline';
import type { PageTree } from './tree';

/** Reads what stands around fields. It remembers what it has read, so make a new one after the page has changed. */
export interface Surroundings<Element> {
  /** The few lines in front of an element, nearest first, back to the field or the `<article>` before it. */
  readonly linesBefore: (element: Element) => string[];
  /** The row or grid around a field, if it has at least `fewest` fields that are alike. */
  readonly gridOf: (
    field: Element,
    fewest: number,
    isAlike: (one: Element) => boolean,
  ) => Grid<Element> | undefined;
  /** Whether a field is the only one in its form, or on its page if it has no form. */
  readonly isAlone: (field: Element) => boolean;
}

interface Grid<Element> {
  readonly wrapper: Element;
  readonly text: string;
  readonly fields: readonly Seen<Element>[];
}

const MOST_LINES = 3;
/** How many wrappers a field may have between it and its label, and how many nodes in each. */
const MOST_WRAPPERS = 3;
const MOST_SIBLINGS = 12;
/** A larger part of a page is no grid and no label. */
const MOST_ELEMENTS = 300;

export function surroundingsIn<Element>(tree: PageTree<Element>): Surroundings<Element> {
  const parts = new Map<Element | string, Outline<Element> & Pick<Grid<Element>, 'fields'>>();
  const children = new Map<Element, (Element | string)[]>();

  function read(node: Element | string): Outline<Element> & Pick<Grid<Element>, 'fields'> {
    const known = parts.get(node);
    if (known) return known;
    const outline = outlineOf(tree, [node], MOST_ELEMENTS);
    const part = { ...outline, fields: outline.elements.filter(({ element }) => isTextField(tree, element)) };
    parts.set(node, part);
    return part;
  }

  function wrappersOf(element: Element): Element[] {
    const wrappers = [element];
    for (let at = tree.parentOf(element); at && wrappers.length <= MOST_WRAPPERS; at = tree.parentOf(at))
      wrappers.push(at);
    return wrappers;
  }

  function nodesBefore(element: Element): (Element | string)[] {
    const parent = tree.parentOf(element);
    if (!parent) return [];
    const siblings = children.get(parent) ?? [...tree.childrenOf(parent)];
    children.set(parent, siblings);
    return siblings.slice(0, siblings.indexOf(element)).slice(-MOST_SIBLINGS).reverse();
  }

  return {
    linesBefore(element) {
      const lines: string[] = [];
      for (const node of wrappersOf(element).flatMap(nodesBefore)) {
        const part = read(node);
        if (part.fields.length > 0 || part.elements.some(({ name }) => name === 'article')) break;
        // A form marks the fields that are required with a star.
        lines.push(
          ...linesIn(part)
            .filter((line) => /[\p{L}\p{N}]/u.test(line))
            .reverse(),
        );
        if (lines.length >= MOST_LINES) break;
      }
      return lines.slice(0, MOST_LINES);
    },
    gridOf(field, fewest, isAlike) {
      for (const wrapper of isAlike(field) ? wrappersOf(field) : []) {
        const fields = read(wrapper).fields.filter(({ element }) => isAlike(element));
        if (fields.length >= fewest) return { wrapper, text: read(wrapper).text, fields };
      }
      return undefined;
    },
    isAlone(field) {
      let form = field;
      for (let at = tree.parentOf(form); at && tree.nameOf(form) !== 'form'; at = tree.parentOf(at))
        form = at;
      return read(form).fields.every(({ element }) => element === field);
    },
  };
}
