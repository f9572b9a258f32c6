import type { Palette } from '../drawings';
import { inDoubt, onLine } from '../found';
import { leftOver } from '../last-search';
import type { Item } from '../part';
import { linksInProse } from '../prose';
import { cellsOn } from './office-drawings';
import type { HrefOf } from './paragraphs';
import { itemsInCode, linksInPassage, linkWithText, withAnchor } from './passage';
import { readXml, type XmlListener } from './xml';

/** Excel writes a character that XML can't hold, such as a carriage return, by its number. */
const unescaped = (text: string): string =>
  text.replace(/_x([\da-f]{4})_/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)));

/** A workbook keeps each text once, and its cells give the text's number. */
export function sharedStringsIn(xml: string): { strings: string[]; others: Item[] } {
  const [strings, others]: [string[], Item[]] = [[], []];
  const attributes = readXml(xml, {
    onOpen: (name) => name === 'si' && strings.push(''),
    onText: (text, within) =>
      within === 't' ? (strings[strings.length - 1] += text) : others.push(...leftOver(text)),
  });
  return { strings, others: [...others, ...attributes] };
}

const rowOf = (reference: string): number => Number(/\d+/.exec(reference)?.[0] ?? 1);

/** Each link's address, by the first cell that it covers. A sheet lists its links after all its cells. */
function hrefsIn(xml: string, hrefOf: HrefOf): Map<string, string> {
  const hrefs = new Map<string, string>();
  readXml(xml.slice(Math.max(0, xml.search(/<(?:\w+:)?hyperlinks[\s>]|$/))), {
    onOpen(name, { ref = '', id, location }) {
      const href = name === 'hyperlink' && withAnchor(hrefOf(id), location);
      if (href) hrefs.set(ref.replace(/:.*/, ''), href);
    },
  });
  return hrefs;
}

/** The links of one of Excel's sheets, and the addresses in its cells and formulas. */
export function linksInSheet(
  xml: string,
  strings: readonly string[],
  hrefOf: HrefOf,
  palette: Palette,
): Item[] {
  const [found, others]: [Item[], Item[]] = [[], []];
  const hrefs = hrefsIn(xml, hrefOf);
  let cell: Record<'reference' | 'type' | 'text' | 'formula', string> | null = null;
  function* itemsIn({ reference, type, text: value, formula }: NonNullable<typeof cell>): Generator<Item> {
    const [row, href] = [rowOf(reference), hrefs.get(reference)];
    const text = unescaped(type === 's' ? (strings[Number(value)] ?? value) : value);
    const computed = formula ? [...itemsInCode(formula, row)] : [];
    hrefs.delete(reference);
    yield* computed;
    if (href) yield* linkWithText(href, text, row);
    else yield* computed.length > 0 ? inDoubt(linksInProse(text, true), row) : linksInPassage(text, row);
  }
  const listener: XmlListener = {
    onOpen(name, { r: reference = '', t: type = 'n' }) {
      if (name === 'c') cell = { reference, type, text: '', formula: '' };
    },
    onText(text, within) {
      if (cell) cell[within === 'f' ? 'formula' : 'text'] += text;
      else others.push(...leftOver(text));
    },
    onClose(name) {
      if (name !== 'c' || !cell) return;
      if (cell.type !== 'n' || cell.formula || Number.isNaN(Number(cell.text)))
        for (const item of itemsIn(cell)) found.push(item);
      cell = null;
    },
  };
  const attributes = readXml(xml, listener, cellsOn(palette));
  const uncovered = Array.from(hrefs, ([reference, href]) => onLine({ href }, rowOf(reference)));
  return [...found, ...uncovered, ...others, ...attributes];
}
