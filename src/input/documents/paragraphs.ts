import { inDoubt, onLine, type FoundLink, type Unread } from '../found';
import type { Spend } from '../limits';
import { linksInProse } from '../prose';
import { itemsInFormula, linksInPassage } from './passage';
import { readXml } from './xml';

export type HrefOf = (id: string | undefined) => string | undefined;

/** Office keeps a link's fragment apart from it. */
export const withAnchor = (href: string | undefined, anchor: string | undefined): string | undefined =>
  href && anchor ? `${href}#${anchor}` : href;

const FIELD_LINK = /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\]\S*))(?:\s+\\l\s+"([^"]*)")?/i;
const SPACE = /^(?:tab|br|cr|s|line-break)$/;
/** Elements whose content is not visible text: the numbers that position a picture, and deleted text. */
const NO_TEXT = /^(?:posoffset|align|pct\w+|deltext)$/;

/** The links and addresses in the paragraphs of a document, of a slide, or of LibreOffice's cells. */
export function linksInParagraphs(xml: string, hrefOf: HrefOf, spend: Spend): (FoundLink | Unread)[] {
  const found: (FoundLink | Unread)[] = [];
  let paragraph = { number: 1, text: '' };
  /** `endsWith` is the element whose end is also the link's. */
  let link: { readonly href: string; readonly endsWith: string; text: string } | null = null;
  /** A field's instruction, which Word may spread over several elements. */
  let instruction = '';

  function add(links: Iterable<FoundLink | Unread>): void {
    for (const one of links) found.push(one);
  }

  function endLink(): void {
    if (!link) return;
    add([onLine({ href: link.href, text: link.text.trim() }, paragraph.number)]);
    add(inDoubt(linksInProse(link.text, true), paragraph.number));
    paragraph.text += ' ';
    link = null;
  }

  function startLink(href: string | undefined, endsWith: string): void {
    if (!href || href.startsWith('#')) return;
    endLink();
    link = { href, endsWith, text: '' };
  }

  function startField(code: string, endsWith: string): void {
    const [, quoted, bare, anchor] = FIELD_LINK.exec(code) ?? [];
    if (quoted ?? bare) startLink(withAnchor(quoted ?? bare, anchor), endsWith);
    else add(Array.from(linksInProse(code, true), (inCode) => onLine(inCode, paragraph.number)));
    instruction = '';
  }

  function addText(text: string): void {
    (link ?? paragraph).text += text;
  }

  readXml(xml, spend, {
    onOpen(name, { id, anchor, href, instr = '', formula = '', fldchartype }) {
      if (name === 'hyperlink') startLink(withAnchor(hrefOf(id), anchor), name);
      else if (name === 'hlinkclick') startLink(hrefOf(id), 'r');
      else if (name === 'a') startLink(href, name);
      else if (name === 'fldsimple') startField(instr, name);
      else if (fldchartype && fldchartype !== 'begin') {
        if (instruction) startField(instruction, '');
        if (fldchartype === 'end' && link?.endsWith === '') endLink();
      } else if (SPACE.test(name)) addText(' ');
      else if (formula) add(itemsInFormula(formula, paragraph.number));
      else if (href?.includes('//')) add(inDoubt([{ href }], paragraph.number));
    },
    onText(text, within) {
      if (within === 'instrtext') instruction += text;
      else if (!NO_TEXT.test(within)) addText(text);
    },
    onClose(name) {
      // A link on a picture or a shape has no text.
      if (name === link?.endsWith || (name === 'cnvpr' && link?.endsWith === 'r')) endLink();
      if (!/^(?:p|h|comment)$/.test(name)) return;
      add(linksInPassage(paragraph.text, paragraph.number));
      paragraph = { number: paragraph.number + 1, text: '' };
    },
  });
  endLink();
  add(linksInPassage(paragraph.text, paragraph.number));
  return found;
}
