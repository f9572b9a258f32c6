import type { Format, Item } from '../part';

/** Readers accept a PDF with other bytes in front of it. */
const START = /^[^]{0,1000}?%PDF-\d/;

export const pdf: Format = {
  kind: 'file',
  fits: ({ content, raw }) => typeof content !== 'string' && START.test(raw) && /\bendobj\b|^%PDF-/.test(raw),
  async *read(source, spend, tools): AsyncGenerator<Item> {
    yield* (await import('../documents/pdf')).readPdf(source, spend, tools);
  },
};
