import { fitText } from '../url/limits';
import type { PageTree } from './tree';

/** An element that a person can see. */
export interface Seen<Element> {
  readonly element: Element;
  readonly name: string;
  readonly parent: Seen<Element> | null;
  /** Where its text starts and ends in the outline's. */
  readonly start: number;
  end: number;
}

/** What can be seen of a part of a page, in the order of reading. It never holds what a person has typed. */
export interface Outline<Element> {
  readonly elements: readonly Seen<Element>[];
  /** It has a line for each block. */
  readonly text: string;
}

const NEVER_SEEN = /^(?:script|style|template|noscript|head|datalist|defs|symbol)$/;
/** What is inside these is typed or chosen by a person, or is not part of this page's text. */
const CLOSED = /^(?:textarea|select|iframe|object|canvas|video|audio)$/;
const INLINE = /^(?:a|span|b|i|u|s|em|strong|font|small|big|mark|code|sub|sup|wbr|bdi|bdo|abbr|time)$/;

/** Reading stops at either limit, so that a long page costs no more than a short one. */
const MOST_ELEMENTS = 2000;
const MOST_CHARACTERS = 50_000;

function isEditable<Element>(tree: PageTree<Element>, element: Element): boolean {
  return (tree.attribute(element, 'contenteditable') ?? 'false') !== 'false';
}

const TAKES_NO_TEXT =
  /^(?:hidden|checkbox|radio|submit|button|reset|image|file|range|color|date.*|time|month|week)$/i;

export function isTextField<Element>(tree: PageTree<Element>, element: Element): boolean {
  const name = tree.nameOf(element);
  return name === 'input'
    ? !TAKES_NO_TEXT.test(tree.attribute(element, 'type') ?? '')
    : name === 'textarea' || isEditable(tree, element);
}

export function outlineOf<Element>(
  tree: PageTree<Element>,
  nodes: Iterable<Element | string>,
  most = MOST_ELEMENTS,
): Outline<Element> {
  const elements: Seen<Element>[] = [];
  let text = '';

  function read(children: Iterable<Element | string>, parent: Seen<Element> | null): void {
    for (const child of children) {
      if (elements.length >= most || text.length >= MOST_CHARACTERS) return;
      if (typeof child === 'string') text += child.replace(/\s+/g, ' ').slice(0, MOST_CHARACTERS);
      else enter(child, parent);
    }
  }

  function enter(element: Element, parent: Seen<Element> | null): void {
    const name = tree.nameOf(element);
    if (NEVER_SEEN.test(name) || tree.isHidden(element)) return;
    const edge = INLINE.test(name) ? '' : '\n';
    text += edge;
    const seen = { element, name, parent, start: text.length, end: 0 };
    elements.push(seen);
    if (!CLOSED.test(name) && !isEditable(tree, element)) read(tree.childrenOf(element), seen);
    seen.end = text.length;
    text += edge;
  }

  read(nodes, null);
  return { elements, text };
}

export function textIn<Element>({ text }: Outline<Element>, { start, end }: Seen<Element>): string {
  return fitText(text.slice(start, end));
}

export function linesIn<Element>({ text }: Outline<Element>): string[] {
  return text
    .split(/\s*\n\s*/)
    .map(fitText)
    .filter(Boolean);
}

/** Whether an element, or one around it, passes a test. */
export function isWithin<Element>(
  seen: Seen<Element> | null,
  test: (around: Seen<Element>) => boolean,
): boolean {
  return seen !== null && (test(seen) || isWithin(seen.parent, test));
}
