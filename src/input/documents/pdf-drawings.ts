// Follows the commands with which a PDF's page fills shapes.
import { box, createCanvas, stroke, type Point } from '../drawings';
import type { Spend } from '../limits';
import type { Pixels } from '../part';

interface State {
  readonly matrix: readonly number[];
  readonly isDark: boolean;
  readonly lineWidth: number;
}

/** A number, or a command. Names and strings are matched only to be passed over. */
const TOKEN = /([+-]?[\d.]+)|\/[^\s/[\]()<>]*|\((?:[^\\()]|\\[^]){0,999}\)|([a-zA-Z]+\*?)/g;

function placed([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: readonly number[], [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

function combined(
  outer: readonly number[],
  [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: readonly number[],
): number[] {
  const turn = outer.slice(0, 4);
  return [...placed(turn, [a, b]), ...placed(turn, [c, d]), ...placed(outer, [e, f])];
}

/** Four numbers are amounts of ink, and fewer are amounts of light. */
function isDarkColour(values: readonly number[]): boolean {
  const sum = values.reduce((total, value) => total + value, 0);
  return values.length === 4 ? sum > 0.6 : !(sum > 0.6 * values.length);
}

export function* drawingsIn(commands: string, spend: Spend): Generator<Pixels> {
  const canvas = createCanvas(spend);
  const saved: State[] = [];
  let state: State = { matrix: [], isDark: true, lineWidth: 1 };
  let [numbers, outlines]: [number[], Point[][]] = [[], []];
  for (const [, number, command] of commands.matchAll(TOKEN)) {
    if (number) numbers.push(Number(number));
    if (!command) continue;
    const [[x = 0, y = 0], [left = 0, bottom = 0]] = [numbers.slice(-2), numbers];
    if (command === 'm') outlines.push([placed(state.matrix, [x, y])]);
    // A curve counts as the straight lines through its handles.
    else if (/^[lcvy]$/.test(command))
      for (let at = 0; at < numbers.length; at += 2)
        outlines.at(-1)?.push(placed(state.matrix, [numbers[at] ?? 0, numbers[at + 1] ?? 0]));
    else if (command === 'w') state = { ...state, lineWidth: left };
    else if (command === 'S') {
      const width = state.lineWidth * Math.hypot(state.matrix[0] ?? 1, state.matrix[1] ?? 0);
      for (const [from, to, other] of outlines)
        if (from && to && !other) canvas.fill([stroke(from, to, width)]);
    } else if (command === 're')
      outlines.push(box(left, bottom, x, y).map((point) => placed(state.matrix, point)));
    else if (command === 'q') saved.push(state);
    else if (command === 'Q') state = saved.pop() ?? state;
    else if (command === 'cm') state = { ...state, matrix: combined(state.matrix, numbers) };
    else if (/^(?:g|rg|k|scn?)$/.test(command)) state = { ...state, isDark: isDarkColour(numbers) };
    else if (/^T[jJ]$/.test(command)) yield* canvas.end();
    else if (/^[fFbB]\*?$/.test(command)) canvas.fill(outlines, state.isDark);
    if (/^[fFbBsSn]\*?$/.test(command)) outlines = [];
    numbers = [];
  }
  yield* canvas.end();
}
