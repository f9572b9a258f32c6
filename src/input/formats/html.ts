import { fieldsOf, hasOwnTarget, submissionOf, type FormFields, type FormPage } from '../../markup/form';
import { picturesOf, textOf } from '../../markup/link';
import type { Tree } from '../../markup/tree';
import { bytesAtStart } from '../../url/base64';
import { effectiveBase } from '../../url/base';
import { refang } from '../clean';
import { linksInPassage } from '../documents/passage';
import { inDoubt, onLine, type FoundLink } from '../found';
import { LIMITS, Refusal } from '../limits';
import { mayHoldLink, wholeLink } from '../line';
import { linesOf } from '../lines';
import type { Format, Item, Source } from '../part';
import { linksInProse } from '../prose';
import { createPainter } from './html-drawings';
import { hrefOf, isControl, readElements, treeOf, type Element } from './html-elements';
import { inScript } from './script';

const MARKUP =
  /<(?:(?:a|area|base|form|i?frame|meta|button|img|v:\w+)\s[^<>]{0,5000}(?:href|action|src|srcdoc|content)\s*=|(?:html|body|script|(?:svg:)?svg|table|div|p|form|input)[\s>]|!doctype html)/i;

/**
 * Markup on a line that is one URL doesn't count, since `data:` URLs and cross-site scripting attacks contain markup.
 */
function isHtml(source: Source): boolean {
  if (source.type === 'html') return true;
  if (!MARKUP.test(source.text())) return false;
  for (const { text } of linesOf(source.text()))
    if (text.includes('<') && !(text.length < 1e5 && wholeLink(text))) return true;
  return false;
}

/** Escapes text such as `<https://…>` and `?a=1&copy=2`, which a log or a ticket may mix with real markup. */
function withTextKept(source: string): string {
  return (
    source
      .replace(/<(?=(?:URL:)?(?:[a-z[\]]{2,12}\[?:\]?\/\/|mailto:))/gi, '&lt;')
      .replace(/&(?=\w{1,40}=)/g, '&amp;')
      // CSV doubles the quotes inside a cell.
      .replace(/=""([^\s"<>][^"<>]*)""/g, '="$1"')
  );
}

/** The address in a refresh. By the HTML standard, a quote ends it only if the same quote opened it. */
function refreshTo({ name, attributes }: Element): string | undefined {
  if (name !== 'meta' || attributes['http-equiv']?.toLowerCase() !== 'refresh') return undefined;
  const [, quote = '', rest = ''] =
    /^\s*[\d.]*\s*[;,\s]\s*(?:url\s*=\s*)?(["']?)(.*)/is.exec(attributes.content ?? '') ?? [];
  return quote ? rest.split(quote, 1)[0] : rest;
}

function frameOf({ name, attributes }: Element): string | undefined {
  return /^(?:i?frame|embed|object)$/.test(name) ? (attributes.src ?? attributes.data) : undefined;
}

/** A document that has been read. */
interface Document extends FormPage {
  readonly tree: Tree<Element>;
  readonly fields: Map<Element, FormFields>;
}

function formLink(form: Element, submitter: Element | null, document: Document): FoundLink['link'] | null {
  const fields = document.fields.get(form) ?? fieldsOf(document.tree, form, document);
  document.fields.set(form, fields);
  return submissionOf(document.tree, form, submitter, fields, document);
}

function linkOf(element: Element, document: Document): FoundLink['link'] | null {
  const { tree } = document;
  const { name, attributes, text } = element;
  const href = hrefOf(element);
  if (href !== undefined)
    return {
      href,
      text: textOf(tree, element, text),
      alt: picturesOf(tree, element),
      element: name,
      target: attributes.target ?? '',
    };
  if (name === 'form') return formLink(element, null, document);
  const form = tree.formOf(element);
  if (form && hasOwnTarget(tree, element)) return formLink(form, element, document);
  // A pasted snippet may have the button without its form.
  if (!form && attributes.formaction !== undefined) return { href: attributes.formaction, role: 'form' };
  const [refresh, frame] = [refreshTo(element), frameOf(element)];
  return refresh ? { href: refresh, element: 'refresh' } : frame ? { href: frame, element: 'frame' } : null;
}

/**
 * Other readings of a link: `//host` as https when there is no base, and any URL in its text, which a person may type.
 */
function* readingsOf(
  { href, text }: FoundLink['link'],
  base: string | undefined,
): Generator<FoundLink['link']> {
  if (base === undefined && /^\s*\/\//.test(href)) yield { href: `https:${href.trim()}`, text };
  if (text && mayHoldLink(text)) yield* linksInProse(text, true);
}

/** Each item that is kept takes about as much memory as this many tags. */
const NODES_PER_ITEM = 3;
/** A URL with a character reference in it, such as `&#46;`, which would be misread as plain text. */
const ESCAPED_WORD = /https?:[^\s"<>&]{0,2000}&(?:#|(?!amp;)\w+;)[^\s"<>]*/gi;
/** A picture or a document that is written into an address. */
const INLINE_PART =
  /data:(image\/[\w+.-]+|text\/html|\w+\/(?:javascript|ecmascript|pdf|zip))(?:;[\w-]+=[\w-]+)*;base64,([A-Za-z\d+/=\s]+)/gi;

function* partsIn(text: string, line: number): Generator<Item> {
  for (const [, type = '', base64 = ''] of text.matchAll(INLINE_PART))
    yield {
      content: bytesAtStart(base64.replace(/\s+/g, '')),
      line,
      type: type.endsWith('script') ? 'script' : undefined,
    };
}

/** What an element's attributes hold besides its link. Most addresses there are those of pictures and namespaces. */
function* inAttributes({ attributes, line }: Element): Generator<Item> {
  for (const name in attributes) {
    const value = attributes[name] ?? '';
    if (name === 'srcdoc') yield { content: value, type: 'html', line };
    else if (name.startsWith('on'))
      yield* [...inScript(value, line), { unread: 'scripts', files: [] } as const];
    else if (value.includes(';base64,')) yield* partsIn(value, line);
    else if (value.includes('//') && name !== 'href') yield* inDoubt(linksInProse(value, true), line);
  }
}

function* inText(text: string, line: number, within: string | null, isData: boolean): Generator<Item> {
  if (within === 'script') yield* isData ? inDoubt(linksInProse(text, true), line) : inScript(text, line);
  else if (within === 'pre') yield { content: text, line };
  else if (within && /<[a-z]/i.test(text)) yield { content: text, type: 'html', line };
  else if (within === 'style') yield* partsIn(text, line);
  else yield* linksInPassage(text, line);
}

/** A document's links, and the addresses in its text, its comments and its scripts. Nothing is loaded or run. */
export const html: Format = {
  kind: 'page',
  fits: isHtml,
  *read(source, spend): Generator<Item> {
    const markup = withTextKept(source.text());
    /**
     * In document order. Links and forms are resolved afterwards, since the base and a form's fields may come later.
     */
    const found: (Element | Item)[] = [];
    const elements: Element[] = [];
    let [links, isData] = [0, false];
    const add = (items: Iterable<Element | Item>): void => {
      for (const item of items) {
        found.push(item);
        const isLink = 'attributes' in item ? hrefOf(item) !== undefined : 'link' in item && !item.isDoubtful;
        if (isLink && ++links > LIMITS.links) throw new Refusal('links');
        spend('nodes', NODES_PER_ITEM);
      }
    };
    const draw = createPainter(spend);
    readElements(markup, {
      onElement(element) {
        const { name, attributes } = element;
        spend('nodes', 1);
        const isBase = name === 'base' && 'href' in attributes;
        if (
          isBase ||
          name === 'form' ||
          isControl(element) ||
          (hrefOf(element) ?? refreshTo(element) ?? frameOf(element)) !== undefined
        ) {
          elements.push(element);
          add([element]);
        }
        isData = attributes.type?.includes('json') === true;
        if (name === 'script' && !isData) add([{ unread: 'scripts', files: [] }]);
        add(draw(element));
        add(inAttributes(element));
      },
      onText(text, line, within) {
        add(draw(text));
        add(inText(text, line, within, isData));
      },
      // What only Outlook shows is written as a comment.
      onComment: (content, line) =>
        mayHoldLink(content) || content.includes('<') ? add([{ content, type: 'html', line }]) : undefined,
    });
    add(draw(null));

    const { page, fileLink } = source;
    const written = elements.find(({ name, isInert }) => name === 'base' && !isInert)?.attributes.href;
    const base = effectiveBase(written, page);
    const document: Document = { page, base, tree: treeOf(elements), fields: new Map() };
    let hasPasswordForm = false;
    for (const item of found) {
      const link = 'attributes' in item ? linkOf(item, document) : null;
      if (!('attributes' in item)) yield 'content' in item ? { ...item, page: base } : item;
      // A link's own address is taken as it is, unless an analyst has defanged it.
      else if (link) {
        const href = /^\s*hxx|\[\.\]/i.test(link.href) ? refang(link.href) : link.href;
        const isInFile = link.role === 'password-form' && fileLink !== undefined;
        // A form with no address of its own is sent to the file that it is in.
        const target = isInFile && !URL.canParse(href, base) ? fileLink : href;
        yield onLine({ ...link, href: target, page, base, ...(isInFile && { isInFile }) }, item.line);
        hasPasswordForm ||= isInFile;
        yield* inDoubt(readingsOf(link, base), item.line);
      }
    }
    // A script can send a password with no form.
    const field = elements.find(({ attributes }) => attributes.type?.toLowerCase() === 'password');
    if (field && fileLink !== undefined && !hasPasswordForm)
      yield onLine({ href: fileLink, role: 'password-form', isInFile: true }, field.line);
    // Search the source as plain text too, to find URLs that the parser misread or that broken markup hid.
    for (const { text, number } of linesOf(markup.replace(INLINE_PART, '')))
      if (text.includes('//')) yield* inDoubt(linksInProse(text.replace(ESCAPED_WORD, ' '), true), number);
  },
};
