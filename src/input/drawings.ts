// A QR code can be drawn with shapes or characters, to get past mail filters. Such a drawing is not decoded, but is
// reported as unread.
import type { Unread } from './found';
import type { Element } from './formats/html-elements';

/** The smallest code has over 200 dark squares, which make about half as many runs. */
export const FEWEST_MARKS = 100;
const BLOCKS = /[▀▄█]|##(?= {2})/g;

export const DRAWING: Unread = { unread: 'drawing', files: [] };

function marksOf({ name, attributes }: Element): number {
  const { d: outline = '', style = '' } = attributes;
  // Letters and icons have curves.
  if (name === 'path') return /[cqs]/i.test(outline) ? 0 : outline.split(/m/i, FEWEST_MARKS + 1).length - 1;
  const isPainted = 'bgcolor' in attributes || style.includes('background');
  return Number(/^(?:rect|use|circle)$/.test(name) || isPainted);
}

/**
 * Returns a function to call with each element and text of a document in turn. It returns true once it has seen enough
 * marks for a QR code with no words between them.
 */
export function createDrawingCounter(): (next: Element | string) => boolean {
  let marks = 0;
  return (next) => {
    if (typeof next !== 'string') marks += marksOf(next);
    else marks = /[\p{L}\p{N}]/u.test(next) ? 0 : marks + (next.match(BLOCKS)?.length ?? 0);
    const isEnough = marks >= FEWEST_MARKS;
    if (isEnough) marks = 0;
    return isEnough;
  };
}

/** Whether plain text has such a drawing. A progress bar has full blocks too, but on lines with words. */
export function hasDrawing(text: string): boolean {
  return text.search(BLOCKS) >= 0 && text.split('\n').some(createDrawingCounter());
}
