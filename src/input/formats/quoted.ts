import { without, type Format, type Item } from '../part';

const QUOTED_FIELD = /^([> \t]{1,40})(?:mime-version|content-transfer-encoding): /im;

/** A mail's source that a reply has quoted or a ticket has indented. It is read again without what stands before its lines. */
export const quoted: Format = {
  fits: ({ raw, type }) => type !== 'html' && QUOTED_FIELD.test(raw),
  *read(source): Generator<Item> {
    const [, margin = ''] = QUOTED_FIELD.exec(source.raw) ?? [];
    const content = without(source, new RegExp(`^(?:${margin}|${margin.trimEnd()}$)`, 'gm'));
    yield { content, charset: source.charset, line: 1 };
  },
};
