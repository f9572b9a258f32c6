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
  const lineAt = lineCounter(text);
  for (const { 0: line, index } of text.matchAll(/[^\r\n\u2028]+/g))
    if (/[^\s,;]/.test(line)) yield { text: line, number: firstNumber - 1 + lineAt(index) };
}
