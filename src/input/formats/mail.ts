import { decodeWords } from 'postal-mime';
import { inDoubt } from '../found';
import { HEADER_LINE, SERVER_FIELD } from '../header-lines';
import { itemsInHeaders } from '../headers';
import { lineCounter } from '../lines';
import { headersOf, partsOf } from '../mime';
import type { Format, Item } from '../part';
import { linksInText } from '../plain-text';
import { linksInProse } from '../prose';

/** One mail. */
export const mail: Format = {
  fits: ({ type }) => type === 'mail',
  async *read(source, spend): AsyncGenerator<Item> {
    const email = await headersOf(source);
    yield* itemsInHeaders(email);
    spend('nodes', lineCounter(source.raw)(source.raw.length));
    const { headerLines } = email;
    // What a person copied from a mail program or a ticket only looks like headers, and any of its lines may hold a link.
    const isCopied = !headerLines.some(({ key }) => /^(?:received|mime-version|message-id)$/.test(key));
    for (const [at, { key, line }] of headerLines.entries()) {
      if (!HEADER_LINE.test(line)) yield { content: line, line: at + 1 };
      else if (isCopied && !/^(?:from|reply-to|subject)$/.test(key))
        yield* linksInText(line, at + 1, 'passage');
      else if (!SERVER_FIELD.test(line)) yield* inDoubt(linksInProse(decodeWords(line), true), at + 1);
    }
    yield* partsOf(source, email);
  },
};
