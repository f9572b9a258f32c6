import { inDoubt, onLine, type FoundLink } from './found';
import { SERVER_FIELD } from './header-lines';
import { LIMITS, Refusal } from './limits';
import { linksInLine, linksInOnlyLine, mayHoldLink, otherReadings } from './line';
import { linksInLines } from './line-breaks';
import { linesOf, type Line } from './lines';
import { linksInProse } from './prose';
import { readTable } from './table';

/** A text may be all of an input, a passage of a longer one, or a PDF's column, which may have any width. */
type Extent = 'whole' | 'passage' | 'column';

/** Mailers break a line at 60 to 80 characters, or a few sooner to end it at a word. */
const SHORTEST_BROKEN = 55;

/** The links in a list, a table or prose. A whole text of one line is read as one URL. */
export function* linksInText(
  text: string,
  firstLine = 1,
  extent: Extent = 'whole',
): Generator<FoundLink, void> {
  if (!mayHoldLink(text)) return;
  const lines: Line[] = [];
  let isServers = false;
  for (const line of linesOf(text, firstLine)) {
    isServers = SERVER_FIELD.test(line.text) || (isServers && /^\s/.test(line.text));
    if (isServers) for (const link of linksInProse(line.text, true)) yield onLine(link, line.number);
    else if (lines.push(line) > LIMITS.nodes) throw new Refusal('nodes');
  }
  const [only, second] = lines;
  const whole = only && !second && extent === 'whole' && linksInOnlyLine(only);
  const table = whole || extent === 'column' ? null : readTable(lines);
  if (whole) yield* whole;
  else if (!table) yield* linksInLines(lines, extent === 'column' ? 0 : SHORTEST_BROKEN);
  for (const { line, cells } of table?.rows ?? [])
    for (const cell of cells.filter(mayHoldLink))
      for (const { text: piece } of linesOf(cell))
        for (const link of linksInLine(piece)) yield onLine(link, line);
  for (const { text: line, number } of lines)
    if (mayHoldLink(line)) yield* inDoubt(otherReadings(line, table), number);
}
