// Tells a table by the shape of the whole text: most rows have the same number of cells.
import Papa from 'papaparse';
import { hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';
import type { Line } from './lines';

export interface Table {
  readonly hasHeadings: boolean;
  readonly rows: Iterable<{ readonly line: number; readonly cells: readonly string[] }>;
}

const HEADING_OF_VERSIONS = /\b(?:version|build|release)/i;
const HEADING_OF_PASSWORDS = /^\W*(?:login_)?passw(?:ord|ort)\W*$/i;
/** The shape is taken from the first lines, and from as many more that are spread evenly over the rest. */
const SAMPLE = { lines: 500, width: 10_000 };
/** Bars in the links of Jira and Slack, and at the start of an ad blocker's rule, part no cells. */
const BAR = /\[[^[\]]{0,2000}\]|<[^<>]{0,2000}>|^\|\|(?=\S+\^)|(?<bar>[|│])/g;

const holdsAddress = (cell: string): boolean => cell.includes('.') && isAddress(cleanPasted(cell).href);
const isHeading = (cell: string): boolean => !/^\s?\d{3}\b|[.:]\S/.test(cell);
const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / items.length;

/** Each row's cells. A quoted cell may go on over several lines, but a stray quote must not swallow the rows after it. */
function rowsOf(lines: readonly string[], delimiter: string): string[][] {
  if (delimiter === '|')
    return lines.map((line) => line.replace(BAR, (match, bar) => (bar ? '\n' : match)).split('\n'));
  const parse = (text: string): Papa.ParseResult<string[]> => Papa.parse(text, { delimiter, newline: '\n' });
  const { data, errors } = parse(lines.join('\n'));
  if (errors.length === 0) return data;
  return lines.map((line) => (line.split('"').length % 2 && parse(line).data[0]) || line.split(delimiter));
}

/** A URL may hold commas and semicolons of its own, so such a row could be one URL from end to end. */
function mayBeOneUrl([cell = '', ...others]: readonly string[]): boolean {
  // No host holds a comma, though a user name in front of one may.
  const goesOn =
    /[^/]\/(?!\/)|[?#]/.test(cleanPasted(cell).href) || others.some((other) => /^[^\s/]*@/.test(other));
  return holdsAddress(cell) && goesOn && !others.some((other) => /^\s|^$|^\d+([./-])\d+\1\d+/.test(other));
}

interface Layout {
  readonly delimiter: string;
  readonly headings: readonly string[] | undefined;
  readonly width: number;
}

function layoutWith(delimiter: string, lines: readonly string[]): Layout | null {
  const rows = rowsOf(lines, delimiter);
  const linked = rows.filter((cells) => cells.some((cell) => holdsAddress(cell) || cell.includes('://')));
  const above = rows.slice(0, linked[0] ? rows.indexOf(linked[0]) : undefined);
  const widths = (linked.length > 0 ? linked : rows)
    .map(({ length }) => length)
    .sort((one, other) => one - other);
  const [narrowest = 0, usual = 0] = [
    widths[Math.floor(widths.length / 10)],
    widths[Math.floor((widths.length - 1) / 2)],
  ];
  // A URL's own commas add cells to its row, so headings may be narrower than every row under them.
  const heading = above
    .slice(0, 5)
    .findLast(
      (cells) =>
        cells.length > 1 &&
        cells.length <= usual &&
        cells.filter(Boolean).length > cells.length / 2 &&
        cells.every(isHeading),
    );
  const isWhole = shareOf(linked, (cells) => cells.some(holdsAddress)) > 0.5;
  const headings =
    heading && (heading.length === usual || (isWhole && heading.every((cell) => !cell.startsWith(' '))))
      ? heading
      : undefined;
  const width = headings?.length ?? usual;
  const isEven =
    rows.length > 1 && shareOf(rows, ({ length }) => (headings ? length >= width : length === width)) >= 0.9;
  if (width < 2 || (!headings && narrowest < width) || !(isWhole || (isEven && rows.length > 2))) return null;
  const isList =
    !headings &&
    /[,;]/.test(delimiter) &&
    linked.length > 0 &&
    linked.every(mayBeOneUrl) &&
    !lines.some((line) => line.startsWith('"'));
  const hosts = new Set(linked.map((cells) => cells[0]?.split('/', 3).join()));
  return isList && !(isEven && (hosts.size > 1 || linked.some((cells) => /\s/.test(cells.join()))))
    ? null
    : { delimiter, headings, width };
}

/** Rejoins a URL that was split at its own commas, in a row with too many cells. Also drops versions and passwords. */
function mended(cells: string[], { delimiter, headings, width }: Layout): string[] {
  const at =
    cells.length > width && /[,;]/.test(delimiter)
      ? cells.findIndex((cell) => hasScheme(cleanPasted(cell.slice(cell.lastIndexOf(' ') + 1)).href))
      : -1;
  const surplus = at < 0 ? [] : cells.slice(at + 1, at + 1 + cells.length - width);
  if (surplus.length > 0 && surplus.every((cell) => /^\S/.test(cell) && !hasScheme(cell)))
    cells.splice(at, surplus.length + 1, [cells[at], ...surplus].join(delimiter));
  // A version may have four numbers, as an IP address has, and a password may look like a site's name.
  const isNoAddress = (cell: string, heading = ''): boolean =>
    (HEADING_OF_VERSIONS.test(heading) && /^[\d.\s]*$/.test(cell)) ||
    (HEADING_OF_PASSWORDS.test(heading) && !cell.includes('://'));
  return headings ? cells.filter((cell, column) => !isNoAddress(cell, headings[column])) : cells;
}

/** The rows of a table with tabs, bars, semicolons or commas, or null if the lines are none. */
export function readTable(numbered: readonly Line[]): Table | null {
  const lines = numbered.map(({ text }) => text);
  const step = Math.ceil(lines.length / SAMPLE.lines);
  const sample = lines
    .filter((line, at) => (at < SAMPLE.lines || at % step === 0) && !/^\s*(?:\{|\[\s*[{"])/.test(line))
    .map((line) => line.slice(0, SAMPLE.width));
  const layouts = ['\t', '|', ';', ',']
    .filter((delimiter) => sample.some((line) => line.replaceAll('│', '|').includes(delimiter)))
    .flatMap((delimiter) => layoutWith(delimiter, sample) ?? []);
  const layout = layouts.find(({ headings }) => headings) ?? layouts[0];
  function* rowsWith(found: Layout): Generator<{ line: number; cells: string[] }> {
    let next = 0;
    for (const cells of rowsOf(lines, found.delimiter)) {
      const line = numbered[next]?.number ?? 0;
      next += cells.join().split('\n').length;
      yield { line, cells: mended(cells, found) };
    }
  }
  return layout ? { hasHeadings: layout.headings !== undefined, rows: rowsWith(layout) } : null;
}
