import { inDoubt, onLine, type FoundLink } from './found';
import { SERVER_FIELD } from './header-lines';
import { LIMITS, Refusal } from './limits';
import { linksInLine, linksInOnlyLine, mayHoldLink, otherReadings } from './line';
import { linksInLines } from './line-breaks';
import { linesOf, type Line } from './lines';
import { linksInProse } from './prose';
import { readTable } from './table';

/** A title, a subtitle and the columns' headings come on top of the limit. */
const MOST_LINES = LIMITS.links + 5;

/**
 * The links in a list, a table or prose. A text of one line is read as one URL, unless `isPassage` says that it is part
 * of a longer text.
 */
export function* linksInText(text: string, firstLine = 1, isPassage = false): Generator<FoundLink, void> {
  if (!mayHoldLink(text)) return;
  const lines: Line[] = [];
  let isServers = false;
  for (const line of linesOf(text, firstLine)) {
    isServers = SERVER_FIELD.test(line.text) || (isServers && /^\s/.test(line.text));
    if (isServers) for (const link of linksInProse(line.text, true)) yield onLine(link, line.number);
    else if (lines.push(line) > MOST_LINES) throw new Refusal('links');
  }
  const [only, second] = lines;
  const whole = only && !second && !isPassage && linksInOnlyLine(only);
  const table = whole ? null : readTable(lines);
  if (whole) yield* whole;
  else if (!table) yield* linksInLines(lines);
  for (const { line, cells } of table?.rows ?? [])
    for (const cell of cells)
      for (const { text: piece } of linesOf(cell))
        for (const link of linksInLine(piece)) yield onLine(link, line);
  for (const { text: line, number } of lines)
    if (mayHoldLink(line)) yield* inDoubt(otherReadings(line, table), number);
}
