import { headersOf, partsOf } from '../mime';
import { sourceOf, type Format, type Item, type Part } from '../part';

/** A full line that an equals sign joins to the next. Base64 and a parameter with no value end in one too. */
const SOFT_BREAK =
  /^(?=.{69,75}=\r?\n(?!https?:)[^\r\n])(?![A-Za-z\d+/]+=$)(?:[^=\n]|=[\dA-F]{2})+(?<![?&][\w-]{1,40})=$/m;
const PLAIN_EQUALS_SIGN = /=(?![\dA-F]{2}|$)/;

/** Text in the encoding that mail and old contact cards use. The mail parser is what decodes it. */
export async function* inQuotedPrintable(text: string, charset = 'utf-8'): AsyncIterable<Part> {
  const headers = `Content-Type: text/plain; charset=${charset}\nContent-Transfer-Encoding: quoted-printable`;
  const source = sourceOf({ content: `${headers}\n\n${text}` });
  yield* partsOf(source, await headersOf(source));
}

/** A piece of a mail's source that was copied without its headers. Lines that a person has added stay as they are. */
export const quotedPrintable: Format = {
  fits: ({ raw, type }) => type !== 'html' && SOFT_BREAK.test(raw),
  async *read(source): AsyncGenerator<Item> {
    yield* inQuotedPrintable(
      source
        .text()
        .replace(/.+/g, (line) => (PLAIN_EQUALS_SIGN.test(line) ? line.replaceAll('=', '=3D') : line)),
    );
  },
};
