import { decodeWords, type Address } from 'postal-mime';
import { inDoubt, type FoundLink, type Place } from '../found';
import { HEADER_LINE, SERVER_FIELD } from '../header-lines';
import { lineCounter } from '../lines';
import { readMime } from '../mime';
import type { Format, Item } from '../part';
import { linksInText } from '../plain-text';
import { linksInProse } from '../prose';

function senders(addresses: readonly (Address | undefined)[], field: Place['field'] & string): FoundLink[] {
  return addresses
    .flatMap((address) => address?.group ?? address ?? [])
    .flatMap(({ name, address }) =>
      address ? { link: { href: `mailto:${address}`, text: name }, place: { files: [], field } } : [],
    );
}

/** One mail. */
export const mail: Format = {
  fits: ({ type }) => type === 'mail',
  async *read({ content, raw }, spend): AsyncGenerator<Item> {
    spend('nodes', lineCounter(raw)(raw.length));
    const { email, parts } = await readMime(content);
    const { from, replyTo = [], subject = '', headerLines } = email;
    yield* [...senders([from], 'from'), ...senders(replyTo, 'reply-to')];
    for (const link of linksInProse(subject)) yield { link, place: { files: [], field: 'subject' } };
    // What a person copied from a mail program or a ticket only looks like headers, and any of its lines may hold a link.
    const isCopied = !headerLines.some(({ key }) => /^(?:received|mime-version|message-id)$/.test(key));
    for (const [at, { key, line }] of headerLines.entries()) {
      if (!HEADER_LINE.test(line)) yield { content: line, line: at + 1 };
      else if (isCopied && !/^(?:from|reply-to|subject)$/.test(key)) yield* linksInText(line, at + 1, true);
      else if (!SERVER_FIELD.test(line)) yield* inDoubt(linksInProse(decodeWords(line), true), at + 1);
    }
    yield* parts;
  },
};
