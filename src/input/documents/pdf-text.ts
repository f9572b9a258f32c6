import type { Link } from '../../url/link';
import { hasScheme } from '../addresses';
import { BLOCKS, drawBlocks, hasWords, type Canvas } from '../drawings';
import type { FoundLink } from '../found';
import type { Pixels } from '../part';
import { linksInPassage, linkWithText } from './passage';

/** A stretch of text in one font. The last two numbers of `transform` are where it starts. */
export interface TextRun {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly height: number;
  readonly hasEOL: boolean;
}

/** A link is a rectangle that lies over the page: left, bottom, right and top. */
export interface LinkArea {
  readonly href: string;
  readonly rect: readonly number[];
}

interface Word {
  text: string;
  /** The position of the word's centre. */
  readonly x: number;
  readonly y: number;
}

/** Letters differ in width, so where a word lies in its run is an estimate. */
function wordsIn({ str, transform: [, , , , left = 0, bottom = 0], width, height, hasEOL }: TextRun): Word[] {
  const y = bottom + height / 3;
  const words = Array.from(str.matchAll(/\S+|\s+/g), ({ 0: text, index }) => ({
    text,
    x: left + (width * (index + text.length / 2)) / str.length,
    y,
  }));
  return hasEOL ? [...words, { text: '\n', x: NaN, y }] : words;
}

/** The mark of a footnote is no part of the word in front of it. */
const isRaised = ({ transform, height }: TextRun, before?: TextRun): boolean =>
  before !== undefined &&
  height < before.height &&
  (transform[5] ?? 0) > (before.transform[5] ?? 0) + height / 4;

/** A link that covers more characters than this is taken to lie over the whole page, and gets no text. */
const LONGEST_TEXT = 300;
/** Each link is compared with every word, which is slow, so only this many links on a page get their text. */
const MOST_WITH_TEXT = 500;

/** The links of a page with the words under them, and the addresses in the rest of its text. */
export function* linksOnPage(areas: readonly LinkArea[], runs: readonly TextRun[]): Generator<FoundLink> {
  const words = runs.flatMap((run, at) => [
    ...(isRaised(run, runs[at - 1]) ? [{ text: ' ', x: NaN, y: NaN }] : []),
    ...wordsIn(run),
  ]);
  const links: (Link & { text: string })[] = [];
  for (const [at, { href, rect }] of areas.entries()) {
    const [left = 0, bottom = 0, right = 0, top = 0] = rect;
    const under =
      at < MOST_WITH_TEXT
        ? words.filter(({ x, y }) => x >= left && x <= right && y >= bottom && y <= top)
        : [];
    const all = under
      .map((word) => word.text)
      .join('')
      .trim();
    const text = all.length > LONGEST_TEXT ? '' : all;
    if (text) for (const word of under) word.text = ' ';
    // A link that runs over two lines is two rectangles.
    const last = links.at(-1);
    const goesOn =
      last?.href === href &&
      bottom < (areas[at - 1]?.rect[1] ?? 0) &&
      top > (areas[at - 1]?.rect[1] ?? 0) - (top - bottom);
    if (goesOn) last.text += (hasScheme(last.text) || href.includes(last.text) ? '' : ' ') + text;
    else links.push({ href, text });
  }
  for (const { href, text } of links) yield* linkWithText(href, text, 1);
  yield* linksInPassage(words.map(({ text }) => text).join(''), 1, 'column');
}

/** Draws a page's block characters. They are all of one width, which gives each run its column. */
export function blocksIn(runs: readonly TextRun[], canvas: Canvas): Pixels[] {
  const blocks = runs.filter(({ str }) => BLOCKS.test(str) && !hasWords(str));
  const rows = new Map([...new Set(blocks.map(({ transform }) => transform[5]))].map((y, row) => [y, row]));
  for (const { str, width, transform } of blocks)
    drawBlocks(canvas, str, ((transform[4] ?? 0) * str.length) / width, rows.get(transform[5]) ?? 0);
  return canvas.end();
}
