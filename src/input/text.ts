import { onLine, type FoundLink } from './found';
import { linksInLine } from './line';
import { linksInLines } from './line-breaks';
import { readTable } from './table';

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\u2028]/);
}

/** The links in a list, a table or running text. */
export function* linksInText(lines: readonly string[], firstLine = 1): Generator<FoundLink, void> {
  const rows = readTable(lines);
  if (!rows) return yield* linksInLines(lines, firstLine);
  for (const { line, cells } of rows)
    for (const cellLine of cells.flatMap(linesOf))
      for (const link of linksInLine(cellLine)) yield onLine(link, firstLine + line - 1);
}
