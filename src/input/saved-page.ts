// Parses a saved page as a browser would, for src/markup to read. Nothing is loaded or run, so no style sheet applies.
import { parse, type DefaultTreeAdapterTypes } from 'parse5';
import { factsOf } from '../markup/page-facts';
import type { PageTree } from '../markup/tree';
import { effectiveBase } from '../url/base';
import { SECRETS, type Link, type PageFacts } from '../url/link';

type Element = DefaultTreeAdapterTypes.Element;

/** The standard's way of parsing takes quadratic time on deeply nested tags, and only a page's start is read anyway. */
const START = /^(?:[^<]*<){0,20000}[^<]*/;

const attribute = ({ attrs }: Element, name: string): string | null =>
  attrs.find((one) => one.name === name)?.value ?? null;

const childrenOf = ({ childNodes }: Pick<Element, 'childNodes'>): (Element | string)[] =>
  childNodes.flatMap((node): Element | string | [] =>
    'tagName' in node ? node : 'value' in node ? node.value : [],
  );

const parentOf = ({ parentNode }: Element): Element | null =>
  parentNode && 'tagName' in parentNode ? parentNode : null;

function styleOf(element: Element, property: string): string {
  const declarations = (attribute(element, 'style') ?? '').split(';').map((one) => one.split(/:(.*)/s));
  const value = declarations.findLast(([name]) => name?.trim().toLowerCase() === property)?.[1];
  return value?.trim() ?? attribute(element, property) ?? '';
}

function isHidden(element: Element): boolean {
  if (element.tagName === 'dialog' && attribute(element, 'open') === null) return true;
  return (
    attribute(element, 'hidden') !== null ||
    /^none/i.test(styleOf(element, 'display')) ||
    /^hidden/i.test(styleOf(element, 'visibility'))
  );
}

function elementsIn(root: Pick<Element, 'childNodes'>): Element[] {
  const elements: Element[] = [];
  const waiting = childrenOf(root).reverse();
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop())
    if (typeof node !== 'string' && elements.push(node)) waiting.push(...childrenOf(node).reverse());
  return elements;
}

function readSavedPage(html: string, address: string): PageFacts {
  const elements = elementsIn(parse(START.exec(html)?.[0] ?? ''));
  const named = (name: string): Element[] => elements.filter(({ nodeName }) => nodeName === name);
  const byId = new Map(elements.map((element) => [attribute(element, 'id'), element] as const).reverse());
  const labels = named('label');
  const labelAround = (element: Element | null): Element | null => {
    let around = element;
    while (around && around.tagName !== 'label') around = parentOf(around);
    return around;
  };
  function labelsOf(field: Element): Element[] {
    const [id, around] = [attribute(field, 'id'), labelAround(field)];
    const tied = labels.filter((label) =>
      attribute(label, 'for') === null ? label === around : attribute(label, 'for') === id,
    );
    return [
      ...tied,
      ...(attribute(field, 'aria-labelledby')?.split(' ') ?? []).flatMap((one) => byId.get(one) ?? []),
    ];
  }
  const tree: PageTree<Element> = {
    nameOf: ({ tagName }) => tagName,
    ...{ attribute, labelsOf, childrenOf, parentOf, isHidden, styleOf },
  };
  const title = named('title').find(({ namespaceURI }) => namespaceURI.endsWith('xhtml'));
  const [base] = named('base').flatMap((element) => attribute(element, 'href') ?? []);
  return factsOf(tree, {
    address,
    base: effectiveBase(base, address),
    title: title
      ? childrenOf(title)
          .filter((node) => typeof node === 'string')
          .join('')
      : '',
    robots: named('meta')
      .flatMap(
        (meta) => (attribute(meta, 'name')?.toLowerCase() === 'robots' && attribute(meta, 'content')) || [],
      )
      .join(),
    body: named('body')[0] ?? null,
  });
}

/** A page that is to be judged at the gravest of its own secret fields, where it warns if it does anywhere. */
export function savedPage(html: string, href: string): Link {
  const facts = readSavedPage(html, href);
  const asks = (['phrase', ...SECRETS] as const).find((secret) => facts.content?.secrets.includes(secret));
  return { href, role: 'page', visit: { facts, asks } };
}
