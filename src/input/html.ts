import { parse, type DefaultTreeAdapterTypes as Parsed } from 'parse5';
import { fieldsOf, hasOwnTarget, submissionOf, type FormFields, type FormPage } from '../markup/form';
import { hrefOf, picturesOf, textOf } from '../markup/link';
import type { Tree } from '../markup/tree';
import { refang } from './clean';
import { onLine, type FoundLink, type Unread } from './found';
import { attribute, elementsOf, INLINE, nodesOf, textIn, treeOf } from './html-tree';
import { linksInProse } from './prose';
import { linesOf, linksInText } from './text';

/** Without a layout, only what the markup itself hides can be told apart. */
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d]*[1-9])/i;
/** A frame can hold a document that holds a frame. */
const DEEPEST_FRAME = 5;

/** Outlook draws its buttons as shapes of VML. */
function hrefIn(tree: Tree<Parsed.Element>, element: Parsed.Element): string | null {
  return element.tagName.startsWith('v:') ? attribute(element, 'href') : hrefOf(tree, element);
}

function isSeen(element: Parsed.Element): boolean {
  return (
    !/^(?:style|script|a)$/.test(element.tagName) &&
    attribute(element, 'hidden') === null &&
    !HIDING_STYLE.test(attribute(element, 'style') ?? '')
  );
}

function seenText(link: Parsed.Element): string {
  return Array.from(nodesOf(link, isSeen), (node) =>
    node === null ? ' ' : 'value' in node ? node.value : '',
  ).join('');
}

/** A document that is being read. */
interface Reading extends FormPage {
  readonly tree: Tree<Parsed.Element>;
  readonly fields: Map<Parsed.Element, FormFields>;
}

function formLink(
  form: Parsed.Element,
  submitter: Parsed.Element | null,
  reading: Reading,
): FoundLink['link'] | null {
  const fields = reading.fields.get(form) ?? fieldsOf(reading.tree, form, reading);
  reading.fields.set(form, fields);
  return submissionOf(reading.tree, form, submitter, fields, reading);
}

function linkOf(element: Parsed.Element, reading: Reading): FoundLink['link'] | null {
  const { tree } = reading;
  const { tagName } = element;
  const at = (name: string): string | null => attribute(element, name);
  const written = hrefIn(tree, element);
  if (written !== null) {
    const [text, alt] = [textOf(tree, element, seenText(element)), picturesOf(tree, element)];
    return { href: written, text, alt, element: tagName, target: at('target') ?? '' };
  }
  if (tagName === 'form') return formLink(element, null, reading);
  const form = hasOwnTarget(tree, element) && tree.formOf(element);
  if (form) return formLink(form, element, reading);
  // A pasted snippet may have the button without its form.
  const action = at('formaction');
  if (action !== null && !tree.formOf(element)) return { href: action, role: 'form' };
  const isRefresh = tagName === 'meta' && at('http-equiv')?.toLowerCase() === 'refresh';
  const href = isRefresh
    ? /^[\s\d.]*[;, ]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(at('content') ?? '')?.[1]
    : /^(?:i?frame|embed|object)$/.test(tagName)
      ? (at('src') ?? at('data'))
      : undefined;
  return href ? { href, element: isRefresh ? 'refresh' : 'frame' } : null;
}

/** A log or a ticket with some markup in it also has `<https://…>` and `?a=1&copy=2`, which are not markup. */
function withTextKept(source: string): string {
  return (
    source
      .replace(/<(?=(?:URL:)?(?:[a-z[\]]{2,12}\[?:\]?\/\/|mailto:))/gi, '&lt;')
      .replace(/&(?=\w{1,40}=)/g, '&amp;')
      // A cell of a table doubles its quotes.
      .replace(/=""([^\s"<>][^"<>]*)""/g, '="$1"')
      // What only Outlook shows is written as a comment.
      .replace(/<!--\[if [^\]]{0,99}\]>(?:<!--\s?-->|<!-->)?|(?:<!--)?<!\[endif\]-->/gi, '')
  );
}

/** The code that an element would run: its own text if it is a script, and its handlers of events. */
function scriptTextsOf(element: Parsed.Element): string[] {
  const handlers = element.attrs.flatMap(({ name, value }) => (name.startsWith('on') ? value : []));
  if (element.tagName !== 'script' || attribute(element, 'type')?.includes('json')) return handlers;
  return [...handlers, textIn(element)];
}

function* itemsIn(source: string, page: string | undefined, depth: number): Generator<FoundLink | Unread> {
  const root = parse(withTextKept(source), { sourceCodeLocationInfo: true, scriptingEnabled: false });
  const elements = elementsOf(root);
  const written = elements.flatMap((element) =>
    element.tagName === 'base' && element.namespaceURI.endsWith('xhtml')
      ? (attribute(element, 'href') ?? [])
      : [],
  )[0];
  const declared = URL.parse(written ?? '', page);
  const base = declared && !/^(?:data|javascript):$/.test(declared.protocol) ? declared.href : page;
  const lineOf = (node: Parsed.ChildNode): number => node.sourceCodeLocation?.startLine ?? 1;
  const reading: Reading = { page, base, tree: treeOf(elements), fields: new Map() };
  let hasScripts = false;

  // The parser makes a link that was never closed again in each block after it.
  const starts = new Set<number | undefined>();
  for (const element of elements) {
    const link = linkOf(element, reading);
    const start = element.sourceCodeLocation?.startOffset;
    // A link's own address is taken as it is, unless an analyst has defanged it.
    if (link && !starts.has(start))
      yield onLine(
        { ...link, href: /^\s*hxx|\[\.\]/i.test(link.href) ? refang(link.href) : link.href, page, base },
        lineOf(element),
      );
    if (link) starts.add(start);
    const inner = attribute(element, 'srcdoc');
    if (inner && depth < DEEPEST_FRAME)
      for (const item of itemsIn(inner, base, depth + 1))
        yield 'link' in item ? onLine(item.link, lineOf(element)) : item;
    for (const script of scriptTextsOf(element)) {
      hasScripts = true;
      for (const found of linksInProse(script, true)) yield onLine(found, lineOf(element));
    }
  }

  let run: Parsed.TextNode[] = [];
  for (const node of nodesOf(
    root,
    (element) => hrefIn(reading.tree, element) === null && !/^(?:style|script)$/.test(element.tagName),
  )) {
    if (node && 'value' in node) run.push(node);
    else if (run[0] && (node === null || ('tagName' in node && !INLINE.test(node.tagName)))) {
      yield* linksInText(linesOf(run.map(({ value }) => value).join('')), lineOf(run[0]));
      run = [];
    }
  }
  if (hasScripts) yield { unread: 'scripts', files: [] };
}

/** The links of a document, and the addresses that stand in its text and its scripts, by line. Nothing is loaded or run. */
export function linksInHtml(source: string, page?: string): (FoundLink | Unread)[] {
  const lineOf = (item: FoundLink | Unread): number => ('link' in item ? (item.place.line ?? 0) : 0);
  return [...itemsIn(source, page, 0)].sort((one, other) => lineOf(one) - lineOf(other));
}
