import { hasScheme } from '../addresses';
import type { Palette } from '../drawings';
import { leftOver } from '../last-search';
import type { Item } from '../part';
import { blocksOn, cellsOn, shapesOn } from './office-drawings';
import { hrefInField, itemsInCode, linksInPassage, linkWithText, withAnchor } from './passage';
import { readXml, type XmlListener } from './xml';

export type HrefOf = (id: string | undefined) => string | undefined;

const SPACE = /^(?:tab|br|cr|s|line-break|note|annotation)$/;
/** The elements whose text a person sees as one with the text beside it. */
const RUN_OF_TEXT = /^(?:t|p|h|a|span|text)$/;

/** The links and addresses in the paragraphs of a document, of a slide, or of LibreOffice's cells. */
export function linksInParagraphs(xml: string, hrefOf: HrefOf, palette: Palette): Item[] {
  const [found, others]: [Item[], Item[]] = [[], []];
  let paragraph = { number: 1, text: '' };
  /** A link ends with the element at its `depth`. That of a field has none, and ends with the field. */
  let link: { readonly href: string; readonly depth: number | undefined; text: string } | null = null;
  /** A field's instruction, which Word may spread over several elements. */
  let instruction = '';

  function add(items: Iterable<Item>): void {
    for (const item of items) found.push(item);
  }

  function endLink(): void {
    if (!link) return;
    add(linkWithText(link.href, link.text, paragraph.number));
    paragraph.text += ' ';
    link = null;
  }

  function startLink(href: string | undefined, depth?: number): void {
    if (!href || href.startsWith('#')) return;
    endLink();
    link = { href, depth, text: '' };
  }

  function startField(code: string, depth?: number): void {
    const href = hrefInField(code);
    if (href) startLink(href, depth);
    else add(itemsInCode(code, paragraph.number));
    instruction = '';
  }

  const listener: XmlListener = {
    onOpen(name, { id, anchor, href = '', instr = '', formula, fldchartype }, path) {
      const depth = path.length - 1;
      if (name === 'hyperlink') startLink(withAnchor(hrefOf(id), anchor), depth);
      // This stands among the properties of the run of text or the shape that is the link.
      else if (name === 'hlinkclick' || name === 'event-listener')
        startLink(
          hrefOf(id) ?? href,
          path.findLastIndex((outer, at) => at < depth && !/pr$|^event-listeners$/.test(outer)),
        );
      else if (name === 'a' || (hasScheme(href) && !link)) startLink(href, depth);
      else if (name === 'fldsimple') startField(instr, depth);
      else if (fldchartype && fldchartype !== 'begin') {
        if (instruction) startField(instruction);
        if (fldchartype === 'end' && link?.depth === undefined) endLink();
      } else if (SPACE.test(name)) (link ?? paragraph).text += ' ';
      else if (formula) add(itemsInCode(formula, paragraph.number));
      else if (/^dde-?(?:link|source|connection-decl)$/.test(name)) add([{ unread: 'macros', files: [] }]);
    },
    onText(text, within) {
      if (within === 'instrtext') instruction += text;
      else if (RUN_OF_TEXT.test(within)) (link ?? paragraph).text += text;
      else others.push(...leftOver(text));
    },
    onClose(name, path) {
      if (path.length === link?.depth) endLink();
      if (!/^(?:p|h|comment|text)$/.test(name)) return;
      if (link) link.text += ' ';
      add(linksInPassage(paragraph.text, paragraph.number));
      paragraph = { number: paragraph.number + 1, text: '' };
    },
  };
  const attributes = readXml(xml, listener, cellsOn(palette), shapesOn(palette), blocksOn(palette));
  endLink();
  add(linksInPassage(paragraph.text, paragraph.number));
  return [...found, ...others, ...attributes];
}
