import Papa from 'papaparse';
import { hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';
import type { Line } from './lines';

export interface Table {
  readonly hasHeadings: boolean;
  readonly rows: readonly { readonly line: number; readonly cells: readonly string[] }[];
}

/** The delimiter is detected from this many of the first lines, each cut to this width. */
const SAMPLE = { lines: 100, width: 10_000 };
const HEADING_OF_LINKS =
  /^\W*(?:\w+[ _])?(?:urls?|uri|links?|address|adresse|domains?|hosts?|sites?|iocs?|indicators?|lien|enlace)\W*$/i;
const HEADING_OF_VERSIONS = /\b(?:version|build|release)/i;
const HEADING_OF_PASSWORDS = /^\W*(?:login_)?passw(?:ord|ort)\W*$/i;

const holdsAddress = (cell: string): boolean => isAddress(cleanPasted(cell).href);
const cellsOf = (line: string, delimiter: string): string[] =>
  Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];

interface Layout {
  readonly delimiter: string;
  readonly headings: readonly string[] | undefined;
  readonly width: number;
}

/** A URL may contain commas and semicolons, so they count as delimiters only if there is other evidence of a table. */
function layoutWith(delimiter: string, lines: readonly string[]): Layout | null {
  const all = lines.map((line) => ({ line, cells: cellsOf(line, delimiter) }));
  const first = all.findIndex(({ cells }) => cells.some(holdsAddress));
  const rows = all.filter(({ cells }) => cells.some(holdsAddress));
  const widths = rows.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const width = widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  if (width < 2) return null;
  const isEven = widths[0] === widths.at(-1);
  const above = all.slice(0, first).map(({ cells }) => cells);
  // A row of words that has as many cells as each row under it is their headings, whatever it says.
  const headings =
    above.findLast((cells) => cells.length > 1 && cells.some((cell) => HEADING_OF_LINKS.test(cell))) ??
    (isEven &&
    above.at(-1)?.length === width &&
    above.at(-1)?.every((cell) => !/^\s?\d{3}\b|[.:]\S/.test(cell))
      ? above.at(-1)
      : undefined);
  if (headings) return { delimiter, headings, width: headings.length };

  const showsCells = ({ line, cells: [cell = '', ...others] }: (typeof rows)[number]): boolean =>
    !holdsAddress(cell) ||
    line.startsWith('"') ||
    // No host holds a comma, though a user name in front of one may.
    (!/[^/]\/(?!\/)|[?#]/.test(cleanPasted(cell).href) && !others.some((other) => /^[^\s/]*@/.test(other))) ||
    others.some((other) => /\s|^$|^\d+([./-])\d+\1\d+/.test(other) && !/^\S+\s+https?:/.test(other));
  const hosts = new Set(rows.map(({ cells }) => cells[0]?.split('/', 3).join()));
  const isTable = rows.some((row) => row.cells.length > 1 && showsCells(row))
    ? (isEven ? rows : rows.filter(showsCells)).length >
      lines.filter((line) => /\w\W?\.\W?[a-z]/i.test(line)).length / 2
    : isEven && hosts.size > 1;
  return isTable ? { delimiter, headings: undefined, width } : null;
}

/** Rejoins a URL that was split at its own commas, in a row with too many cells. Also drops versions and passwords. */
function mended(cells: string[], { delimiter, headings, width }: Layout): string[] {
  const at = cells.findIndex((cell) => hasScheme(cleanPasted(cell).href));
  const surplus = at < 0 ? [] : cells.slice(at + 1, at + 1 + Math.max(0, cells.length - width));
  if (surplus.length > 0 && surplus.every((cell) => /^\S+$/.test(cell) && !hasScheme(cell)))
    cells.splice(at, surplus.length + 1, [cells[at], ...surplus].join(delimiter));
  // A version may have four numbers, as an IP address has, and a password may look like a site's name.
  const isNoAddress = (cell: string, heading = ''): boolean =>
    (HEADING_OF_VERSIONS.test(heading) && /^[\d.\s]*$/.test(cell)) ||
    (HEADING_OF_PASSWORDS.test(heading) && !cell.includes('://'));
  return cells.filter((cell, column) => !isNoAddress(cell, headings?.[column]));
}

/** The rows of a table with tabs, semicolons or commas, or null if the lines are none. */
export function readTable(numbered: readonly Line[]): Table | null {
  const lines = numbered.map(({ text }) => text);
  const sample = lines
    .slice(0, SAMPLE.lines)
    .filter((line) => !/^\s*[{[]/.test(line))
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
  let next = 0;
  return {
    hasHeadings: layout.headings !== undefined,
    rows: rows.map((cells) => {
      const line = numbered[next]?.number ?? 0;
      next += cells.join().split('\n').length;
      return { line, cells: mended(cells, layout) };
    }),
  };
}
