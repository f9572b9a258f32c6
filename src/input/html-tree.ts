import type { DefaultTreeAdapterTypes as Parsed } from 'parse5';
import type { Tree } from '../markup/tree';

/** Text runs on through these. Any other element parts what is before it from what is after. */
export const INLINE =
  /^(?:span|b|i|u|s|em|strong|font|small|big|mark|code|tt|sub|sup|wbr|bdi|bdo|abbr|ins|o:p)$/;

export function attribute({ attrs }: Parsed.Element, name: string): string | null {
  return attrs.find((one) => one.name === name)?.value ?? null;
}

/** The nodes of a tree in order, and null where an element that parts text ends. A page can nest deeper than the stack. */
export function* nodesOf(
  root: Parsed.ParentNode,
  enters: (element: Parsed.Element) => boolean = () => true,
): Generator<Parsed.ChildNode | null> {
  const stack: (Parsed.ChildNode | null)[] = root.childNodes.toReversed();
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    yield node;
    if (!node || !('tagName' in node) || !enters(node)) continue;
    if (!INLINE.test(node.tagName)) stack.push(null);
    for (const child of ('content' in node ? node.content : node).childNodes.toReversed()) stack.push(child);
  }
}

export function elementsOf(
  root: Parsed.ParentNode,
  enters?: (element: Parsed.Element) => boolean,
): Parsed.Element[] {
  return [...nodesOf(root, enters)].filter((node) => node !== null && 'tagName' in node);
}

export function textIn({ childNodes }: Parsed.Element): string {
  return childNodes.map((node) => ('value' in node ? node.value : '')).join('');
}

function selectedIn(select: Parsed.Element): string[] {
  const options = elementsOf(select).filter(({ tagName }) => tagName === 'option');
  const selected = options.filter((option) => attribute(option, 'selected') !== null);
  const sent =
    attribute(select, 'multiple') !== null ? selected : [selected.at(-1) ?? options[0] ?? []].flat();
  return sent.map((option) => attribute(option, 'value') ?? textIn(option).trim());
}

/** The form of each control: the one that its `form` attribute names, or else the one around it. */
function formsOfControls(elements: readonly Parsed.Element[]): Map<Parsed.Element, Parsed.Element> {
  const forms = elements.filter(({ tagName }) => tagName === 'form');
  const byId = new Map(forms.toReversed().map((form) => [attribute(form, 'id'), form]));
  const around = new Map(
    forms.flatMap((form) =>
      elementsOf(form, ({ tagName }) => tagName !== 'form').map((inner) => [inner, form] as const),
    ),
  );
  return new Map(
    elements.flatMap((element) => {
      const id = attribute(element, 'form');
      const form =
        /^(?:input|button|select|textarea)$/.test(element.tagName) &&
        (id === null ? around.get(element) : byId.get(id));
      return form ? [[element, form] as const] : [];
    }),
  );
}

/** A parsed document, given all its elements in order. */
export function treeOf(elements: readonly Parsed.Element[]): Tree<Parsed.Element> {
  const forms = formsOfControls(elements);
  const controls = new Map<Parsed.Element, Parsed.Element[]>();
  for (const [control, form] of forms) if (!controls.get(form)?.push(control)) controls.set(form, [control]);
  return {
    nameOf: ({ tagName }) => tagName,
    attribute,
    picturesIn: (link) =>
      elementsOf(link, ({ tagName }) => tagName !== 'a').filter(({ tagName }) => tagName === 'img'),
    controlsOf: (form) => controls.get(form) ?? [],
    formOf: (control) => forms.get(control) ?? null,
    isDisabled: (control) => attribute(control, 'disabled') !== null,
    isChecked: (input) => attribute(input, 'checked') !== null,
    selectedIn,
    writtenIn: textIn,
  };
}
