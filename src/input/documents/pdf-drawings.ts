// Follows the commands with which a PDF's page fills shapes.
import { box, createCanvas, type Point } from '../drawings';
import type { Spend } from '../limits';
import type { Pixels } from '../part';

interface State {
  readonly matrix: readonly number[];
  readonly isDark: boolean;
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
  let state: State = { matrix: [], isDark: true };
  let [numbers, outlines]: [number[], Point[][]] = [[], []];
  for (const [, number, command] of commands.matchAll(TOKEN)) {
    if (number) numbers.push(Number(number));
    if (!command) continue;
    const [[x = 0, y = 0], [left = 0, bottom = 0]] = [numbers.slice(-2), numbers];
    if (command === 'm') outlines.push([placed(state.matrix, [x, y])]);
    else if (/^[lcvy]$/.test(command)) outlines.at(-1)?.push(placed(state.matrix, [x, y]));
    else if (command === 're')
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
