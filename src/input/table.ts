import Papa from 'papaparse';
import { hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';

export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Enough to tell what parts the cells: this many lines that aren't empty, from among the first, each cut to a width. */
const SAMPLE = { lines: 100, searched: 5000, width: 10_000 };
const HEADING_OF_LINKS =
  /^\W*(?:\w+[ _])?(?:urls?|uri|links?|address|adresse|domains?|hosts?|sites?|iocs?|indicators?|lien|enlace)\W*$/i;
const HEADING_OF_VERSIONS = /version|build|release/i;

const holdsAddress = (cell: string): boolean => isAddress(cleanPasted(cell).href);
const cellsOf = (line: string, delimiter: string): string[] =>
  Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];

interface Layout {
  readonly delimiter: string;
  readonly headings: readonly string[] | undefined;
  readonly width: number;
}

/** A URL may hold commas and semicolons itself, so they part cells only where something shows that they do. */
function layoutWith(delimiter: string, lines: readonly string[]): Layout | null {
  const all = lines.map((line) => ({ line, cells: cellsOf(line, delimiter) }));
  const first = all.findIndex(({ cells }) => cells.some(holdsAddress));
  const rows = all.filter(({ cells }) => cells.some(holdsAddress));
  const widths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const width = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  if (width < 2) return null;
  const isEven = widths[0] === widths.at(-1);
  const headings = all
    .slice(0, first)
    .map(({ cells }) => cells)
    .findLast(
      (cells) =>
        cells.length > 1 &&
        cells.some(
          (cell) => HEADING_OF_LINKS.test(cell) || (cells.length === width && HEADING_OF_VERSIONS.test(cell)),
        ),
    );
  if (headings) return { delimiter, headings, width: headings.length };

  const showsCells = ({ line, cells: [cell = '', ...others] }: (typeof rows)[number]): boolean =>
    !holdsAddress(cell) ||
    line.startsWith('"') ||
    // No host holds a comma, though a user name in front of one may.
    (!/[^/]\/(?!\/)|[?#]/.test(cleanPasted(cell).href) && !others.some((other) => /^[^\s/]*@/.test(other))) ||
    others.some((other) => /\s|^$|^\d+([./-])\d+\1\d+/.test(other));
  const hosts = new Set(rows.map(({ cells }) => cells[0]?.split('/', 3).join()));
  const isTable = rows.some((row) => row.cells.length > 1 && showsCells(row))
    ? isEven || rows.filter(showsCells).length > rows.length / 2
    : isEven && hosts.size > 1;
  return isTable ? { delimiter, headings: undefined, width } : null;
}

/** Gives a URL back the commas that it was written with, where a row has more cells than the table has columns. */
function mended(cells: string[], { delimiter, headings, width }: Layout): string[] {
  const at = cells.findIndex((cell) => hasScheme(cleanPasted(cell).href));
  const surplus = at < 0 ? [] : cells.slice(at + 1, at + 1 + Math.max(0, cells.length - width));
  if (surplus.length > 0 && surplus.every((cell) => /^\S+$/.test(cell) && !hasScheme(cell)))
    cells.splice(at, surplus.length + 1, [cells[at], ...surplus].join(delimiter));
  return cells.filter((_, column) => !HEADING_OF_VERSIONS.test(headings?.[column] ?? ''));
}

/** The rows of a table with tabs, semicolons or commas, or null if the lines are none. */
export function readTable(lines: readonly string[]): TableRow[] | null {
  const sample = lines
    .slice(0, SAMPLE.searched)
    .filter((line) => line.trim() && !/^\s*[{[]/.test(line))
    .slice(0, SAMPLE.lines)
    .map((line) => line.slice(0, SAMPLE.width));
  const layouts = ['\t', ';', ',']
    .filter((delimiter) => sample.some((line) => line.includes(delimiter)))
    .flatMap((delimiter) => layoutWith(delimiter, sample) ?? []);
  const layout = layouts.find(({ headings }) => headings) ?? layouts[0];
  if (!layout) return null;
  const { delimiter } = layout;
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  // A stray quote would swallow the rows after it.
  const rows =
    errors.length > 0
      ? lines.map((line) => (line.split('"').length % 2 ? cellsOf(line, delimiter) : line.split(delimiter)))
      : data;
  let next = 1;
  return rows.map((cells) => {
    const line = next;
    next += cells.join().split('\n').length;
    return { line, cells: mended(cells, layout) };
  });
}
