import { readXml } from '../documents/xml';
import { mayHoldLink } from '../line';
import type { Format, Item } from '../part';
import { linksInText } from '../plain-text';

const ROOT = /^\s*(?:<\?xml|<([\w:.-]+)[\s>])/;

/** A sitemap, a feed, a backup of messages or any other XML. Each text and each attribute is a string of its own. */
export const xml: Format = {
  fits(source) {
    const [start, root] = ROOT.exec(source.text().slice(0, 1000)) ?? [];
    return start !== undefined && (!root || source.text().trimEnd().endsWith(`</${root}>`));
  },
  *read(source): Generator<Item> {
    const found: Item[] = [];
    const others = readXml(source.text(), {
      onText(text, _, line) {
        if (/<[a-z]/i.test(text)) found.push({ content: text, line: line() });
        else if (mayHoldLink(text)) for (const link of linksInText(text, line(), 'passage')) found.push(link);
      },
    });
    yield* [...found, ...others];
  },
};
