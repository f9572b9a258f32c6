import { charsetOfCodePage } from '../documents/code-pages';
import { sourceOf, type Format, type Item } from '../part';

/** A control word with its number, a run of escaped bytes, an escaped mark, a brace, or text. */
const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-f]{2}){1,1000})|\\([^])|([{}])|([^\\{}\r\n]+)/gi;
/** Groups that hold no text. */
const NO_TEXT = /^(?:fonttbl|colortbl|stylesheet|info|pict|objdata|\*)$/;
const SPACES: Readonly<Record<string, string>> = { par: '\n', line: '\n', row: '\n', cell: '\t', tab: '\t' };
/** A field's start and its end are marked with these characters for private use, until its text is known. */
const FIELD = /\ue000\s*HYPERLINK\s+"([^"\ue000]+)"[^\ue000\ue001]*\ue001([^\ue000\ue002]*)\ue002/g;
/** A PNG or a JPEG, in hexadecimal. */
const PICTURE = /(?<=[\s}])(?:89504e47|ffd8ff)[\da-f\s]{130}[\da-f\s]*/gi;

/** Rich text, which is how Outlook stores most messages. It often has the mail's HTML inside it. */
export const richText: Format = {
  fits: ({ raw }) => raw.startsWith('{\\rtf'),
  *read({ raw }, spend): Generator<Item> {
    const charset = charsetOfCodePage(Number(/\\ansicpg(\d+)/.exec(raw.slice(0, 500))?.[1] ?? 1252));
    const isHtml = raw.slice(0, 500).includes('\\fromhtml');
    const outer: (typeof group)[] = [];
    let group = { isHidden: false, isOnlyRichText: false, closing: '' };
    let [text, isFallbackNext] = ['', false];
    const add = (piece: string): void => void (group.isHidden || group.isOnlyRichText || (text += piece));
    for (const [, word = '', number, bytes, mark, brace, plain] of raw.matchAll(TOKEN)) {
      spend('nodes', 1);
      // Each `\u` character is followed by a fallback for programs without Unicode, which must be skipped.
      const skipped = Number(isFallbackNext);
      isFallbackNext = word === 'u';
      if (brace === '{') {
        outer.push(group);
        group = { ...group, closing: '' };
      } else if (brace) {
        add(group.closing);
        group = outer.pop() ?? group;
      } else if (NO_TEXT.test(mark ?? word)) group.isHidden = true;
      else if (word === 'htmltag') group.isHidden = false;
      else if (word === 'htmlrtf') group.isOnlyRichText = number !== '0';
      else if (word === 'fldinst' || word === 'fldrslt') {
        group = { ...group, isHidden: false, closing: word === 'fldrslt' ? '\ue002' : '' };
        add(word === 'fldinst' ? '\ue000' : '\ue001');
      } else if (bytes) {
        const content = Uint8Array.from(bytes.split("\\'").slice(1 + skipped), (byte) => parseInt(byte, 16));
        add(sourceOf({ content, charset }).text());
      } else if (word === 'u') add(String.fromCharCode(Number(number)));
      else add(plain?.slice(skipped) ?? mark ?? SPACES[word] ?? '');
      if (word === 'objdata') yield { unread: 'binary', files: [] };
    }
    for (const [hex] of raw.matchAll(PICTURE)) {
      const digits = hex.replace(/\s+/g, '');
      const bytes = new Uint8Array(digits.length >> 1).map((_, at) =>
        parseInt(digits.slice(2 * at, 2 * at + 2), 16),
      );
      yield { content: bytes, isInline: true };
    }
    const content = text
      .replace(
        FIELD,
        (_, href: string, shown: string) => `[url=${href}]${shown.replace(/[[\]\n]/g, ' ')}[/url]`,
      )
      .replace(/[\ue000-\ue002]/g, ' ');
    yield { content, type: isHtml ? 'html' : undefined };
  },
};
