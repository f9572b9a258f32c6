import { bytesAtStart } from '../../url/base64';
import { onLine } from '../found';
import { linesOf } from '../lines';
import { sliceOf, sourceOf, without, type Format, type Item } from '../part';
import { linksInProse } from '../prose';
import { inQuotedPrintable } from './quoted-printable';

const START = /^(?:\xef\xbb\xbf|\ufeff)?BEGIN:V(?:CALENDAR|CARD)[ \t]*$/im;
const END = /^END:V(?:CALENDAR|CARD)/gim;
/** A name with its parameters, and the value. */
const PROPERTY = /^([\w.-]+)((?:;(?:"[^"]*"|[^":;])*){0,50}):(.*)$/s;
/** These properties contain a domain only to make an identifier unique. */
const NO_LINK = /^(?:prodid|uid|tzid|related-to)$/i;

/** Version 2.1 of the contact card also folds a line by ending it in an equals sign. */
const QUOTED_PRINTABLE = /^[^:\n]{0,300}quoted-printable[^:\n]{0,300}:(?:.*=\r?\n)+/gim;

const unescaped = (value: string): string =>
  value.replace(/\\([n,;:\\])/gi, (_, escaped: string) => (/n/i.test(escaped) ? '\n' : escaped));

/** A calendar or a contact card. It folds its lines anywhere, and each property is a text of its own. */
export const calendar: Format = {
  fits: ({ raw, type }) => type !== 'html' && START.test(raw),
  async *read(source, spend): AsyncGenerator<Item> {
    const start = source.raw.search(START);
    const last = [...source.raw.matchAll(END)].at(-1);
    const end = last && last.index > start ? last.index + last[0].length : source.raw.length;
    if (start > 0) yield { ...sliceOf(source, 0, start), line: 1 };
    const folded = sourceOf(sliceOf(source, start, end));
    const unfolded = sourceOf({ ...folded, content: without(folded, /\r?\n[ \t]/g) });
    const properties = unfolded.text().replace(QUOTED_PRINTABLE, (lines) => lines.replace(/=\r?\n/g, ''));
    for (const { text, number } of linesOf(properties)) {
      spend('nodes', 1);
      const [, name = '', parameters = '', value = text] = PROPERTY.exec(text) ?? [];
      for (const link of linksInProse(parameters, true)) yield onLine(link, number);
      if (/encoding=b(?:ase64)?\b/i.test(parameters))
        yield { content: bytesAtStart(value.replace(/[^\w+/]/g, '')), name };
      else if (/quoted-printable/i.test(parameters))
        yield* inQuotedPrintable(value, /charset=([\w-]+)/i.exec(parameters)?.[1]);
      else if (/[.:]/.test(value) && !NO_LINK.test(name)) yield { content: unescaped(value), line: number };
    }
    if (end < source.raw.length) yield sliceOf(source, end);
  },
};
