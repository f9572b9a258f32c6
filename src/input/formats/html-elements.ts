// Reads HTML, and keeps only the elements that can be links or belong to a form.
import type { Tree } from '../../markup/tree';
import { lineCounter } from '../lines';
import { readTags, type Tag } from '../tags';

export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly line: number;
  /** True inside a template, SVG or MathML, where a `<base>` has no effect on the page. */
  readonly isInert: boolean;
  /** The form that was open where it starts, as the HTML standard has it even inside a table. */
  readonly openForm: Element | null;
  /** What can be seen of a link's text, or what is written in an option or a text area. */
  text: string;
  /** A link's pictures, or a list's options. */
  readonly inner: Element[];
}

export interface Listener {
  readonly onElement: (element: Element) => void;
  /** Text outside links, a block at a time. `within` names an element that holds text as it was written, such as `script` or `pre`. */
  readonly onText: (text: string, line: number, within: string | null) => void;
  readonly onComment: (text: string, line: number) => void;
}

/** Text continues across these elements. Any other element separates the text before it from the text after. */
const INLINE = /^(?:span|b|i|u|s|em|strong|font|small|big|mark|code|tt|sub|sup|wbr|bdi|bdo|abbr|ins|o:p)$/;
const HOLDS_NO_MARKUP = /^(?:script|style|title|textarea|xmp|iframe|noembed|noframes|plaintext)$/;
const HAS_NO_END = /^(?:img|br|wbr|hr|input|meta|link|area|base|embed|source)$/;
/** Nothing is laid out, so only text that is hidden by an attribute or an inline style can be detected. */
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d]*[1-9])/i;

const isHidden = ({ attributes }: Element): boolean =>
  'hidden' in attributes || HIDING_STYLE.test(attributes.style ?? '');

/** Outlook draws its buttons as shapes of VML. */
export function hrefOf({ name, attributes }: Element): string | undefined {
  return name === 'a' || name === 'area' || name.startsWith('v:')
    ? (attributes.href ?? attributes['xlink:href'])
    : undefined;
}

export function readElements(source: string, { onElement, onText, onComment }: Listener): void {
  const lineAt = lineCounter(source);
  /** The elements that are open, of each kind that matters. */
  const open: Partial<Record<'link' | 'form' | 'select' | 'written' | 'raw' | 'pre', Element | undefined>> =
    {};
  /** Within the open link: the element that hides its text, and how many of its name are open. */
  let hiding: { readonly name: string; depth: number } | null = null;
  let inertDepth = 0;
  let run = { text: '', line: 0 };

  function endRun(): void {
    if (run.text) onText(run.text, run.line, (open.raw ?? open.pre)?.name ?? null);
    run = { text: '', line: 0 };
  }

  function addText(text: string, offset: number): void {
    if (open.written) open.written.text += text;
    if (!open.link || open.raw) run = { text: run.text + text, line: run.line || lineAt(offset) };
    else if (!hiding) open.link.text += text;
  }

  function partText(name: string): void {
    if (INLINE.test(name)) return;
    endRun();
    if (open.link && !hiding) open.link.text += ' ';
  }

  function openElement({ name, attributes, offset }: Tag, isClosed: boolean): void {
    const element: Element = {
      name,
      attributes,
      line: lineAt(offset),
      isInert: inertDepth > 0,
      openForm: open.form ?? null,
      text: '',
      inner: [],
    };
    partText(name);
    if (hrefOf(element) !== undefined && name !== 'area') [open.link, hiding] = [element, null];
    else if (name === 'img') open.link?.inner.push(element);
    else if (hiding?.name === name) hiding.depth++;
    else if (open.link && !HAS_NO_END.test(name) && isHidden(element)) hiding ??= { name, depth: 1 };
    // A form inside another is ignored, so its fields belong to the outer one.
    if (name === 'form') open.form ??= element;
    if (name === 'select' || name === 'pre') open[name] = element;
    if (name === 'option') open.select?.inner.push(element);
    if (name === 'option' || name === 'textarea') open.written = element;
    if (HOLDS_NO_MARKUP.test(name)) open.raw = element;
    if (/^(?:template|svg|math)$/.test(name) && !isClosed) inertDepth++;
    onElement(element);
  }

  function closeElement(name: string): void {
    if (hiding?.name === name && --hiding.depth === 0) hiding = null;
    else partText(name);
    // A link that is never closed goes on to the end of its table's cell.
    if (name === open.link?.name || name === 'td') open.link = undefined;
    for (const kind of ['form', 'select', 'written', 'raw', 'pre'] as const)
      if (open[kind]?.name === name) open[kind] = undefined;
    if (name === 'select') open.written = undefined;
    if (/^(?:template|svg|math)$/.test(name)) inertDepth = Math.max(0, inertDepth - 1);
  }

  readTags(source, 'html', {
    onOpen: openElement,
    onClose: closeElement,
    onText: addText,
    onComment: (text, offset) => onComment(text, lineAt(offset)),
  });
  endRun();
}

function selectedIn({ inner: options, attributes }: Element): string[] {
  const selected = options.filter((option) => 'selected' in option.attributes);
  const sent = 'multiple' in attributes ? selected : [selected.at(-1) ?? options[0] ?? []].flat();
  return sent.map((option) => option.attributes.value ?? option.text.trim());
}

export const isControl = ({ name }: Element): boolean => /^(?:input|button|select|textarea)$/.test(name);

/** A document's links, forms and controls, as src/markup reads them. */
export function treeOf(elements: readonly Element[]): Tree<Element> {
  const byId = new Map(
    elements.flatMap((form) => (form.name === 'form' ? [[form.attributes.id, form] as const] : [])).reverse(),
  );
  const formOf = ({ attributes: { form }, openForm }: Element): Element | null =>
    form === undefined ? openForm : (byId.get(form) ?? null);
  const controls = new Map<Element | null, Element[]>();
  for (const control of elements.filter(isControl))
    if (!controls.get(formOf(control))?.push(control)) controls.set(formOf(control), [control]);
  return {
    nameOf: ({ name }) => name,
    attribute: ({ attributes }, name) => attributes[name] ?? null,
    picturesIn: ({ inner }) => inner,
    controlsOf: (form) => controls.get(form) ?? [],
    formOf,
    isDisabled: ({ attributes }) => 'disabled' in attributes,
    isChecked: ({ attributes }) => 'checked' in attributes,
    selectedIn,
    writtenIn: ({ text }) => text,
  };
}
