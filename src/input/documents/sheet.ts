import { inDoubt, onLine, type FoundLink, type Unread } from '../found';
import type { Spend } from '../limits';
import { linksInProse } from '../prose';
import { withAnchor, type HrefOf } from './paragraphs';
import { itemsInFormula, linksInPassage } from './passage';
import { readXml } from './xml';

/** A workbook keeps each text once, and its cells give the text's number. */
export function sharedStringsIn(xml: string, spend: Spend): string[] {
  const strings: string[] = [];
  readXml(xml, spend, {
    onOpen: (name) => name === 'si' && strings.push(''),
    onText: (text, within) => within === 't' && (strings[strings.length - 1] += text),
  });
  return strings;
}

const rowOf = (reference: string): number => Number(/\d+/.exec(reference)?.[0] ?? 1);

/** The links of one of Excel's sheets, and the addresses in its cells and formulas. */
export function* linksInSheet(
  xml: string,
  strings: readonly string[],
  hrefOf: HrefOf,
  spend: Spend,
): Generator<FoundLink | Unread> {
  const cells: { reference: string; text: string; formula: string }[] = [];
  /** Each link's address, by the first cell that it covers. A sheet lists its links after all its cells. */
  const hrefs = new Map<string, string>();
  let cell = { reference: '', type: '', text: '', formula: '' };
  readXml(xml, spend, {
    onOpen(name, { r: reference = '', t: type = 'n', ref = '', id, location }) {
      if (name === 'c') cell = { reference, type, text: '', formula: '' };
      const href = name === 'hyperlink' && withAnchor(hrefOf(id), location);
      if (href) hrefs.set(ref.replace(/:.*/, ''), href);
    },
    onText: (text, within) => (cell[within === 'f' ? 'formula' : 'text'] += text),
    onClose(name) {
      if (name !== 'c' || (cell.type === 'n' && !cell.formula)) return;
      cells.push({ ...cell, text: cell.type === 's' ? (strings[Number(cell.text)] ?? '') : cell.text });
    },
  });
  for (const { reference, text, formula } of cells) {
    const row = rowOf(reference);
    const href = hrefs.get(reference);
    hrefs.delete(reference);
    const items = [
      ...(href ? [onLine({ href, text }, row)] : []),
      ...(formula ? itemsInFormula(formula, row) : []),
    ];
    yield* items;
    // The cell's text is its link's text, so an address in it is only a doubtful reading.
    yield* items.length > 0 ? inDoubt(linksInProse(text, true), row) : linksInPassage(text, row);
  }
  for (const [reference, href] of hrefs) yield onLine({ href }, rowOf(reference));
}
