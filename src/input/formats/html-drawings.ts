// Draws what a page makes of SVG's shapes, of coloured cells and of block characters.
import svgPath from 'svgpath';
import {
  BLOCKS,
  box,
  createCanvas,
  createPalette,
  drawBlocks,
  hasWords,
  stroke,
  type Point,
} from '../drawings';
import type { Spend } from '../limits';
import type { Pixels } from '../part';
import type { Element } from './html-elements';

/** A light colour, or a class that is named as one. */
const LIGHT = /white|transparent|none|light|back|bg|#(?:[b-f].){2}.|#[b-f]{2}.\b|rgba?\( ?2\d\d, ?2\d\d/i;

function pathOf(name: string, attributes: Element['attributes']): string | undefined {
  const { d, points, x = 0, y = 0, width = 0, height = 0, cx = 0, cy = 0, r = 0 } = attributes;
  if (name === 'rect') return `M${x} ${y}h${width}v${height}h-${width}`.replace(/px|mm/g, '');
  if (name === 'circle')
    return `M${cx} ${cy}m-${r} -${r}h${2 * Number(r)}v${2 * Number(r)}h-${2 * Number(r)}`;
  return name === 'polygon' ? `M${points}` : d;
}

/** A curve counts as the straight line between its ends, and a lone line as a stroke one unit wide. */
function outlinesOf(path: string, transform: string): (readonly Point[])[] {
  const outlines: Point[][] = [];
  svgPath(`${path}M0 0`)
    .transform(transform)
    .iterate(([command], _, x, y) => {
      outlines.at(-1)?.push([x, y]);
      if (/m/i.test(command)) outlines.push([]);
    });
  return outlines.map((outline) => {
    const [from, to, other] = outline;
    return from && to && !other ? stroke(from, to, 1) : outline;
  });
}

/** Returns a function to call with each element and text in turn, and with null at the end. It gives the finished drawings. */
export function createPainter(spend: Spend): (next: Element | string | null) => Pixels[] {
  const canvas = createCanvas(spend);
  const palette = createPalette(spend);
  const paths = new Map<string, string | undefined>();
  let group: Element['attributes'] = {};
  let [column, row] = [0, 0];
  const startRow = (): unknown => column > 0 && ([column, row] = [0, row + 1]);

  function drawElement({ name: written, attributes }: Element): void {
    const name = written.replace(/^svg:/, '');
    const { id, style = '', x = 0, y = 0, transform = '', colspan = 1 } = attributes;
    const path =
      name === 'use'
        ? paths.get(attributes.href ?? attributes['xlink:href'] ?? '')
        : pathOf(name, attributes);
    const ground = attributes.bgcolor ?? /background[\w-]*:([^;]*)/.exec(style)?.[1];
    if (name === 'g') group = attributes;
    if (path) {
      if (id) paths.set(`#${id}`, path);
      const colour = [
        /fill:([^;]*)/.exec(style)?.[1],
        attributes.fill,
        attributes.stroke,
        attributes.class,
        group.fill,
      ];
      const outlines = outlinesOf(
        path,
        `${group.transform ?? ''} ${transform} ${name === 'use' ? `translate(${x} ${y})` : ''}`,
      );
      spend('nodes', outlines.length);
      canvas.fill(outlines, !LIGHT.test(colour.find((one) => one && one !== 'none') ?? ''));
    } else if (name === 'td' || (name === 'span' && style) || (name === 'div' && ground)) {
      const cell = [box(column, row, Number(colspan), 1)];
      canvas.fill(cell, !LIGHT.test(ground ?? 'none'));
      if (!ground && attributes.class) palette.canvasFor(attributes.class).fill(cell);
      column += Number(colspan);
    } else if (/^(?:tr|br|div|p)$/.test(name)) startRow();
  }

  return (next) => {
    if (next === null || (typeof next === 'string' ? hasWords(next) : /^(?:svg|table)$/.test(next.name))) {
      [column, row, group] = [0, 0, {}];
      return [...canvas.end(), ...palette.end()];
    }
    if (typeof next !== 'string') drawElement(next);
    else if (BLOCKS.test(next))
      for (const [at, line] of next.split('\n').entries()) {
        if (at > 0) startRow();
        drawBlocks(canvas, line, column, row);
        column += line.trimEnd().length;
      }
    return [];
  };
}
