// A QR code can be drawn with shapes or characters, to get past mail filters. Such a drawing is painted here, and goes
// to the decoder as any picture does.
import type { Spend } from './limits';
import type { Pixels } from './part';

export type Point = readonly [x: number, y: number];
type Outline = readonly Point[];

export interface Canvas {
  readonly fill: (outlines: readonly Outline[], isDark?: boolean) => void;
  /** Call at words, since a code has none inside it. Gives what was drawn since, if it could be a code. */
  readonly end: () => Pixels[];
}

/** The smallest code has more corners than this, however it is drawn. */
const FEWEST_CORNERS = 200;
const [SIDE, MARGIN] = [900, 12];
/** A thinner drawing is a rule or a bar. */
const LONGEST_SHAPE = 12;
/** Finding where an edge crosses a row takes as long as painting this many pixels. */
const PIXELS_PER_CROSSING = 20;

export const box = (x: number, y: number, width: number, height: number): Outline => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** The box that a straight stroke of some width covers. */
export function stroke([x, y]: Point, [toX, toY]: Point, width: number): Outline {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [across, down] = [((toY - y) * width) / 2 / length, ((x - toX) * width) / 2 / length];
  return [
    [x + across, y + down],
    [toX + across, toY + down],
    [toX - across, toY - down],
    [x - across, y - down],
  ];
}

/** Paints each row between every other pair of edges. Returns the work that this took, in pixels. */
function paint({ width, data }: Pixels, outlines: readonly Outline[], shade: number): number {
  const rows = new Map<number, number[]>();
  for (const outline of outlines)
    for (const [at, [x, y]] of outline.entries()) {
      const [toX = x, toY = y] = outline.at(at - 1) ?? [];
      for (
        let row = Math.max(0, Math.ceil(Math.min(y, toY)));
        row < Math.min(SIDE + 2 * MARGIN, Math.max(y, toY));
        row++
      ) {
        const crossing = Math.min(width, Math.max(0, Math.round(x + ((toX - x) * (row - y)) / (toY - y))));
        if (!rows.get(row)?.push(crossing)) rows.set(row, [crossing]);
      }
    }
  const pixels = new Uint32Array(data.buffer);
  let work = 0;
  for (const [row, crossings] of rows) {
    crossings.sort((one, other) => one - other);
    for (let at = 0; at < crossings.length; at += 2) {
      const [from = 0, to = 0] = crossings.slice(at, at + 2);
      pixels.fill(shade, row * width + from, row * width + to);
      work += to - from + 2 * PIXELS_PER_CROSSING;
    }
  }
  return work;
}

export function createCanvas(spend: Spend): Canvas {
  let shapes: { outlines: readonly Outline[]; isDark: boolean }[] = [];
  return {
    fill: (outlines, isDark = true) => void shapes.push({ outlines, isDark }),
    end() {
      const drawn = shapes;
      shapes = [];
      if (
        drawn.flatMap(({ outlines }) => outlines).reduce((sum, { length }) => sum + length, 0) <
        FEWEST_CORNERS
      )
        return [];
      const corners = drawn.flatMap(({ outlines, isDark }) => (isDark ? outlines.flat() : []));
      const [[left, across], [top, down]] = ([0, 1] as const).map((axis) => {
        const least = corners.reduce((edge, point) => Math.min(edge, point[axis]), Infinity);
        return [least, corners.reduce((edge, point) => Math.max(edge, point[axis]), -Infinity) - least];
      }) as [[number, number], [number, number]];
      if (!(across < LONGEST_SHAPE * down && down < LONGEST_SHAPE * across)) return [];
      const scale = SIDE / Math.max(across, down);
      const [width, height] = [Math.ceil(across * scale) + 2 * MARGIN, Math.ceil(down * scale) + 2 * MARGIN];
      const picture = { width, height, data: new Uint8Array(4 * width * height).fill(255) };
      spend('megapixels', (width * height) / 1e6);
      const placed = (outline: Outline): Outline =>
        outline.map(([x, y]) => [MARGIN + (x - left) * scale, MARGIN + (y - top) * scale]);
      for (const { outlines, isDark } of drawn)
        spend('megapixels', paint(picture, outlines.map(placed), isDark ? 0xff000000 : 0xffffffff) / 1e6);
      return [picture];
    },
  };
}

/**
 * For a format that keeps its colours elsewhere. All that has one look, such as a style's name, is painted by itself,
 * so that one of the paintings has a code's dark parts.
 */
export interface Palette {
  readonly canvasFor: (look: string) => Pick<Canvas, 'fill'>;
  readonly end: () => Iterable<Pixels>;
}

/** Three times the modules of the largest code. A large sheet may have millions of empty cells with a style. */
const MOST_SHAPES = 100_000;

export function createPalette(spend: Spend): Palette {
  const canvases = new Map<string, Canvas>();
  let shapes = 0;
  return {
    canvasFor(look) {
      const canvas = canvases.get(look) ?? createCanvas(spend);
      if (++shapes > MOST_SHAPES) return { fill: () => undefined };
      canvases.set(look, canvas);
      return canvas;
    },
    *end() {
      for (const canvas of canvases.values()) yield* canvas.end();
      canvases.clear();
      shapes = 0;
    },
  };
}

export const BLOCKS = /[▀▄█]|## {2}/;
export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Draws a line of block characters, each of which is twice as high as it is wide. */
export function drawBlocks({ fill }: Pick<Canvas, 'fill'>, line: string, column: number, row: number): void {
  for (const { 0: run, index } of line.matchAll(/▀+|▄+|[█#]+/g))
    fill([box(column + index, 2 * row + Number(run.startsWith('▄')), run.length, /[▀▄]/.test(run) ? 1 : 2)]);
}
