import { decodeWords } from 'postal-mime';
import { inDoubt } from '../found';
import { HEADER_LINE, SERVER_FIELD } from '../header-lines';
import { itemsInHeaders } from '../headers';
import { Refusal } from '../limits';
import { lineCounter } from '../lines';
import { readMime } from '../mime';
import type { Format, Item } from '../part';
import { linksInText } from '../plain-text';
import { linksInProse } from '../prose';

/** One mail. */
export const mail: Format = {
  fits: ({ type }) => type === 'mail',
  async *read({ content, raw }, spend): AsyncGenerator<Item> {
    spend('nodes', lineCounter(raw)(raw.length));
    const mime = await readMime(content);
    // Yield a heading even for a mail that can't be read, so that it still gets a number.
    yield* itemsInHeaders(mime?.email ?? { headers: [] });
    if (!mime) throw new Refusal('mail');
    const { headerLines } = mime.email;
    // What a person copied from a mail program or a ticket only looks like headers, and any of its lines may hold a link.
    const isCopied = !headerLines.some(({ key }) => /^(?:received|mime-version|message-id)$/.test(key));
    for (const [at, { key, line }] of headerLines.entries()) {
      if (!HEADER_LINE.test(line)) yield { content: line, line: at + 1 };
      else if (isCopied && !/^(?:from|reply-to|subject)$/.test(key)) yield* linksInText(line, at + 1, true);
      else if (!SERVER_FIELD.test(line)) yield* inDoubt(linksInProse(decodeWords(line), true), at + 1);
    }
    yield* mime.parts;
  },
};
