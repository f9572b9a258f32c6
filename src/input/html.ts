import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { fitText } from '../url/limits';
import { refang } from './clean';
import { onLine, type FoundLink, type Unread } from './found';
import { linksInProse } from './prose';
import { linesOf, linksInText } from './text';

/** Without a layout, only what the markup itself hides can be told apart. */
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d]*[1-9])/i;
/** Text runs on through these. Any other element parts what is before it from what is after. */
const INLINE = /^(?:span|b|i|u|s|em|strong|font|small|big|mark|code|tt|sub|sup|wbr|bdi|bdo|abbr|ins|o:p)$/;
/** A frame can hold a document that holds a frame. */
const DEEPEST_FRAME = 5;

const attribute = ({ attrs }: Tree.Element, name: string): string | undefined =>
  attrs.find((one) => one.name === name)?.value;

/** The nodes of a tree in order, and null where an element that parts text ends. A page can nest deeper than the stack. */
function* nodesOf(
  root: Tree.ParentNode,
  enters: (element: Tree.Element) => boolean = () => true,
): Generator<Tree.ChildNode | null> {
  const stack: (Tree.ChildNode | null)[] = root.childNodes.toReversed();
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    yield node;
    if (!node || !('tagName' in node) || !enters(node)) continue;
    if (!INLINE.test(node.tagName)) stack.push(null);
    for (const child of ('content' in node ? node.content : node).childNodes.toReversed()) stack.push(child);
  }
}

function* elementsOf(root: Tree.ParentNode): Generator<Tree.Element> {
  for (const node of nodesOf(root)) if (node && 'tagName' in node) yield node;
}

/** Outlook draws its buttons as shapes of VML. */
const isLink = (element: Tree.Element): boolean =>
  /^(?:a|area|v:\w+)$/.test(element.tagName) && attribute(element, 'href') !== undefined;

function isSeen(element: Tree.Element): boolean {
  return (
    !/^(?:style|script|a)$/.test(element.tagName) &&
    attribute(element, 'hidden') === undefined &&
    !HIDING_STYLE.test(attribute(element, 'style') ?? '')
  );
}

function wordsOf(link: Tree.Element): { text: string; alt: string } {
  const nodes = [...nodesOf(link, isSeen)];
  const alt = fitText(
    [link, ...nodes]
      .map((node) => (node && 'tagName' in node ? (attribute(node, 'alt') ?? '') : ''))
      .join(' '),
  );
  const text = nodes.map((node) => (node === null ? ' ' : 'value' in node ? node.value : '')).join('');
  return { text: fitText(text) || alt, alt };
}

function formLink(action: string, form: Tree.Element | undefined): FoundLink['link'] {
  const fields = form ? [...elementsOf(form)].filter(({ tagName }) => tagName === 'input') : [];
  const hasPassword = fields.some((field) => attribute(field, 'type')?.toLowerCase() === 'password');
  // A GET form's fields take the place of its action's query.
  const pairs = fields
    .map((field) => [attribute(field, 'name') ?? '', attribute(field, 'value') ?? ''])
    .filter(([name, value]) => name && value);
  const isGet = form && attribute(form, 'method')?.toLowerCase() !== 'post' && pairs.length > 0;
  return {
    href: isGet ? `${action.replace(/[?#].*/s, '')}?${new URLSearchParams(pairs).toString()}` : action,
    role: hasPassword ? 'password-form' : 'form',
  };
}

function linkOf(element: Tree.Element): FoundLink['link'] | undefined {
  const { tagName } = element;
  const at = (name: string): string | undefined => attribute(element, name);
  if (isLink(element))
    return { href: at('href') ?? '', ...wordsOf(element), element: tagName, target: at('target') ?? '' };
  const action = tagName === 'form' ? at('action') : at('formaction');
  if (action !== undefined) return formLink(action, tagName === 'form' ? element : undefined);
  const isRefresh = tagName === 'meta' && at('http-equiv')?.toLowerCase() === 'refresh';
  const href = isRefresh
    ? /^[\s\d.]*[;, ]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(at('content') ?? '')?.[1]
    : /^(?:i?frame|embed|object)$/.test(tagName)
      ? (at('src') ?? at('data'))
      : undefined;
  return href ? { href, element: isRefresh ? 'refresh' : 'frame' } : undefined;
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
function scriptTextsOf(element: Tree.Element): string[] {
  const handlers = element.attrs.flatMap(({ name, value }) => (name.startsWith('on') ? value : []));
  if (element.tagName !== 'script' || attribute(element, 'type')?.includes('json')) return handlers;
  return [...handlers, element.childNodes.map((node) => ('value' in node ? node.value : '')).join('')];
}

function* itemsIn(source: string, page: string | undefined, depth: number): Generator<FoundLink | Unread> {
  const root = parse(withTextKept(source), { sourceCodeLocationInfo: true, scriptingEnabled: false });
  const elements = [...elementsOf(root)];
  const written = elements.flatMap((element) =>
    element.tagName === 'base' && element.namespaceURI.endsWith('xhtml')
      ? (attribute(element, 'href') ?? [])
      : [],
  )[0];
  const declared = URL.parse(written ?? '', page);
  const base = declared && !/^(?:data|javascript):$/.test(declared.protocol) ? declared.href : page;
  const lineOf = (node: Tree.ChildNode): number => node.sourceCodeLocation?.startLine ?? 1;
  let hasScripts = false;

  // The parser makes a link that was never closed again in each block after it.
  const starts = new Set<number | undefined>();
  for (const element of elements) {
    const link = linkOf(element);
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

  let run: Tree.TextNode[] = [];
  for (const node of nodesOf(
    root,
    (element) => !isLink(element) && !/^(?:style|script)$/.test(element.tagName),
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
