// Follows the empty cells, the shapes and the block characters of an Office file, which may add up to a QR code.
import { BLOCKS, box, drawBlocks, type Palette } from '../drawings';
import type { XmlListener } from './xml';

/** The column and the row of a reference such as `AB12`. */
function placeOf(reference: string): [number, number] {
  const [, letters = '', row = 0] = /^([A-Z]+)(\d+)/.exec(reference) ?? [];
  return [[...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0), Number(row)];
}

/** A spreadsheet has no more columns than this. */
const MOST_COLUMNS = 16_384;
/** No code has more like cells side by side, while a row's unused rest has thousands. */
const LONGEST_RUN = 40;
const repeats = (count = '1'): number => Math.min(Math.max(Number(count) || 1, 1), MOST_COLUMNS);

export function cellsOn({ canvasFor }: Palette): XmlListener {
  let [column, row, width, height, isEmpty] = [0, 0, 1, 1, true];
  let look: string | undefined;
  /** LibreOffice leaves out a cell's style if it is that of its column. */
  let columnStyles: string[] = [];
  return {
    onOpen(name, attributes, path) {
      const { r, s, fill, val, 'style-name': style, 'number-columns-repeated': across } = attributes;
      if (name === 'table') columnStyles = [];
      else if (name === 'table-column' && columnStyles.length < MOST_COLUMNS)
        columnStyles.push(
          ...Array<string>(repeats(across)).fill(attributes['default-cell-style-name'] ?? ''),
        );
      else if (name === 'tr' || name === 'table-row')
        [column, row, height] = [0, row + height, repeats(attributes['number-rows-repeated'])];
      else if (name === 'c' || name === 'tc' || name === 'table-cell') {
        if (r) [column, row] = placeOf(r);
        [look, width, isEmpty] = [s ?? style, repeats(across), true];
      } else if (name === 'shd' || (path.at(-3) === 'tcpr' && path.at(-2) === 'solidfill'))
        look = fill ?? val ?? look;
    },
    onText: (text) => (isEmpty &&= text.trim() === ''),
    onClose(name) {
      if (name !== 'c' && name !== 'tc' && name !== 'table-cell') return;
      for (let at = column; isEmpty && at < column + Math.min(width, LONGEST_RUN); at++) {
        const own = look ?? columnStyles[at];
        if (own) canvasFor(`cell ${own}`).fill([box(at, row, 1, height)]);
      }
      column += width;
    },
  };
}

export function shapesOn({ canvasFor }: Palette): XmlListener {
  /** Word places a shape by an anchor, and the shape's own place counts from there. */
  let anchor: number[] = [];
  let [left, top, across, down, look] = [0, 0, 0, 0, ''];
  return {
    onOpen(name, { x = '', y = '', cx, cy, width = '', height = '', val, 'style-name': style }, path) {
      if (name === 'drawing') anchor = [];
      else if (name === 'off')
        [left, top, look] = [Number(x) + (anchor[0] ?? 0), Number(y) + (anchor[1] ?? 0), ''];
      else if (name === 'ext' && cx) [across, down] = [Number(cx), Number(cy)];
      else if (val && path.at(-3) === 'sppr') look = val;
      else if (style && width && height)
        canvasFor(`shape ${style}`).fill([
          box(parseFloat(x) || 0, parseFloat(y) || 0, parseFloat(width), parseFloat(height)),
        ]);
    },
    onText: (text, within) => within === 'posoffset' && anchor.push(Number(text)),
    onClose: (name) => name === 'sppr' && canvasFor(`shape ${look}`).fill([box(left, top, across, down)]),
  };
}

export function blocksOn({ canvasFor }: Palette): XmlListener {
  let [column, row] = [0, 0];
  return {
    onOpen(name, { c: spaces }) {
      if (name === 's') column += repeats(spaces);
      else if (name === 'p' || name === 'br' || name === 'line-break') [column, row] = [0, row + 1];
    },
    onText(text) {
      if (BLOCKS.test(text)) drawBlocks(canvasFor('blocks'), text, column, row);
      column += text.length;
    },
  };
}
