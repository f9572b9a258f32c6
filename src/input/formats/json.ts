import { emailAddressesIn } from '../email-addresses';
import { partsEncodedIn } from '../encoded';
import { inDoubt, onLine } from '../found';
import { readInspectInput } from '../inspect-line';
import { linksInLine, mayHoldLink } from '../line';
import { linesOf } from '../lines';
import type { Format, Item } from '../part';
import { linksInProse } from '../prose';

const START = /^\s*(?:\[\s*)*(?:\{\s*"[^"\n]*"\s*:|\[\s*")/;
/** The closing quote is optional, so that a line that was cut off is read once. */
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/g;

/** Some endings of files are also top-level domains, as in `invoice.zip`. */
const FILE_NAME = /"(?:file|attachment)s?(?:[ _-]?name)?": ?"[\w -]+\.\w+"/gi;

export const startsAsJson = (text: string): boolean => START.test(text.slice(0, 1000));

function valueOf(literal: string): string {
  try {
    return JSON.parse(literal) as string;
  } catch {
    return literal;
  }
}

/** JSON, whole or with a value on each line. Its strings are read in place, so keys count too, and a broken file loses nothing. */
export const json: Format = {
  fits: (source) => source.type !== 'html' && startsAsJson(source.text()),
  *read(source, spend): Generator<Item> {
    for (const { text, number } of linesOf(source.text())) {
      // A line for `inspect` has its link's text and page beside it.
      const given = text.startsWith('{') && text.includes('"href"') ? readInspectInput(text) : null;
      const own = given && 'link' in given ? given.link : null;
      if (own) yield onLine(own, number);
      for (const [literal] of text.replace(FILE_NAME, '').matchAll(STRING)) {
        spend('nodes', 1);
        if (!literal.includes('%')) yield* partsEncodedIn(literal, number);
        const value = mayHoldLink(literal) || literal.includes('\\u') ? valueOf(literal) : '';
        if (own && [own.href, own.text, own.page, own.base].includes(value)) continue;
        if (/[\n<]|^[[{]/.test(value) && value !== literal) yield { content: value, line: number };
        else for (const link of linksInLine(value)) yield onLine(link, number);
      }
      for (const link of linksInProse(text.replace(STRING, ' '))) yield onLine(link, number);
      if (!own) yield* inDoubt(emailAddressesIn(text), number);
    }
  },
};
