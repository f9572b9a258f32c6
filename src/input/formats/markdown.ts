import type { Format, Item } from '../part';

/** Nothing in a text tells that it is Markdown, so only a part that is said to be is read as such. */
export const markdown: Format = {
  fits: ({ type }) => type === 'markdown',
  async *read(source, spend, tools): AsyncGenerator<Item> {
    yield* (await import('../documents/markdown')).readMarkdown(source, spend, tools);
  },
};
