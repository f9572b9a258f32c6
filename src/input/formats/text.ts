import { BLOCKS, createCanvas, drawBlocks, hasWords } from '../drawings';
import type { Spend } from '../limits';
import { linesOf } from '../lines';
import type { Format, Item, Pixels } from '../part';
import { linksInText } from '../plain-text';
import { startsAsJson } from './json';

const JSON_LINE = /^[ \t]*(?:\{ ?"|\[ ?["{]).*/gm;
/** Saved terminal output has colour codes, even in mid-word where a search has highlighted a match. */
const COLOUR_CODE = /(?![\t\r\n])\p{Cc}\[[\d;]{0,30}[mK]/gu;

function* drawingsIn(whole: string, spend: Spend): Generator<Pixels> {
  const canvas = createCanvas(spend);
  for (const { text: line, number } of linesOf(whole))
    if (hasWords(line)) yield* canvas.end();
    else {
      spend('nodes', line.length / 4);
      drawBlocks(canvas, line, 0, number);
    }
  yield* canvas.end();
}

/** The fallback for any other text: a list, a table, chat, a log or prose. */
export const text: Format = {
  fits: () => true,
  *read(source, spend): Generator<Item> {
    const whole = source.text().replace(COLOUR_CODE, '');
    yield* linksInText(whole.replace(JSON_LINE, (line) => (startsAsJson(line) ? '' : line)));
    if (BLOCKS.test(whole)) yield* drawingsIn(whole, spend);
    // A log may have JSON on some lines.
    if (whole.search(JSON_LINE) >= 0)
      for (const { text: line, number } of linesOf(whole))
        if (startsAsJson(line)) yield { content: line, line: number };
  },
};
