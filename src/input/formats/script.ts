import { partsEncodedIn } from '../encoded';
import { onLine } from '../found';
import { linesOf } from '../lines';
import type { Format, Item } from '../part';
import { linksInProse } from '../prose';

/** The addresses in a script, and what its strings hold in an encoded form. It is never run. */
export function* inScript(code: string, line: number): Generator<Item> {
  for (const { text, number } of linesOf(code, line)) {
    if (text.includes(':')) for (const link of linksInProse(text, true)) yield onLine(link, number);
    yield* partsEncodedIn(text, number);
  }
}

export const script: Format = {
  fits: ({ type }) => type === 'script',
  read: (source) => inScript(source.text(), 1),
};
