export interface Line {
  readonly text: string;
  readonly number: number;
}

/** Gives the number of the line at an offset. Offsets are to be asked for in rising order. */
export function lineCounter(text: string): (offset: number) => number {
  const breaks = /\r\n|[\r\n\u2028]/g;
  let [number, next] = [1, -1];
  const findNext = (): number => (breaks.test(text) ? breaks.lastIndex : Infinity);
  return (offset) => {
    if (next < 0) next = findNext();
    for (; next <= offset; next = findNext()) number++;
    return number;
  };
}

/** The lines that are not blank. A spreadsheet's empty row, of only commas or semicolons, counts as blank. */
export function* linesOf(text: string, firstNumber = 1): Generator<Line> {
  let [start, number] = [0, firstNumber];
  // A pattern for the line itself can overflow the stack on one of megabytes, so this looks for the breaks.
  for (const { 0: lineBreak, index } of text.matchAll(/\r\n|[\r\n\u2028]|$/g)) {
    const line = text.slice(start, index);
    if (/[^\s,;]/.test(line)) yield { text: line, number };
    [start, number] = [index + lineBreak.length, number + 1];
  }
}
