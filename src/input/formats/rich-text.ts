import type { Format, Item } from '../part';

/** Rich text, which is how Outlook stores most messages. It often has the mail's HTML inside it. */
export const richText: Format = {
  fits: ({ raw }) => raw.startsWith('{\\rt'),
  async *read(source, spend): AsyncGenerator<Item> {
    yield* (await import('../documents/rich-text')).readRichText(source, spend);
  },
};
