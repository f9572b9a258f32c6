// Mails as they lie in a mailbox, or pasted among other lines. They are cut apart here, before anything is decoded.
import { FIELD_NAME, HEADER_LINE } from '../header-lines';
import { lineCounter } from '../lines';
import { sliceOf, sourceOf, without, type Format, type Item, type Source } from '../part';

const FIELDS_OF_MAIL = 'mime-version|content-transfer-encoding|content-type|received|from';
/** The `From ` line that starts each mail in an mbox file. Some programs write only the word `From`. */
export const SEPARATOR = new RegExp(
  String.raw`^From(?: .*)?\r?\n(?=(?:${FIELD_NAME}.*\r?\n(?:[ \t].*\r?\n){0,99}){0,99}?(?:${FIELDS_OF_MAIL}):)`,
  'gim',
);

/** Finds the start of the block of headers that contains the line at this offset. */
function startOfHeaders(raw: string, offset: number, earliest: number): number {
  let start = offset;
  while (start > earliest) {
    const above = Math.max(earliest, raw.lastIndexOf('\n', start - 2) + 1);
    if (!HEADER_LINE.test(raw.slice(above, Math.min(start, above + 300)))) break;
    start = above;
  }
  return start;
}

/** How a mail usually starts. If the file before it has no last line break, this stands within a line. */
const FIRST_FIELD = `(?<!-)(?:${FIELDS_OF_MAIL}|return-path|delivered-to|date): `;
/** The headers of another mail, as when files are joined. */
const NEXT_MAIL = new RegExp(
  String.raw`(?:^(?![^\s:]{1,200}?${FIRST_FIELD})|(?=${FIRST_FIELD}))(?=(?:${FIELD_NAME}.*\r?\n(?:[ \t].*\r?\n){0,99}){0,99}?(?:mime-version|message-id|received):)(?=(?:(?:${FIELD_NAME}|[ \t]).*\r?\n){0,500}?from:.*@)`,
  'im',
);

/** Where a mail's body ends, and whether that is a guess. A person may have pasted more after it. */
function endOfBody(headers: string, body: string, isInMailbox: boolean): [end: number, isGuessed: boolean] {
  const boundary = /^content-type:[^]*?\bboundary=\s*(?:"([^"]+)"|([^\s;]+))/im.exec(headers);
  if (boundary) {
    const closing = `\n--${boundary[1] ?? boundary[2]}--`;
    const at = body.indexOf(closing);
    return [at < 0 ? body.length : at + closing.length, false];
  }
  const next = isInMailbox || /^content-type:\s*message\//im.test(headers) ? -1 : body.search(NEXT_MAIL);
  const own = next < 0 ? body : body.slice(0, next);
  const otherLine = /^content-transfer-encoding:\s*base64/im.test(headers)
    ? own.search(/^(?![A-Za-z\d+/=]*[ \t]*$)/m)
    : -1;
  return otherLine < 0 ? [own.length, next >= 0] : [otherLine, false];
}

function nextMatch(pattern: RegExp, raw: string, from: number): RegExpExecArray | null {
  const search = new RegExp(pattern);
  search.lastIndex = from;
  return search.exec(raw);
}

function* mailsIn(raw: string): Generator<[start: number, end: number, isGuessed: boolean]> {
  let separator = nextMatch(SEPARATOR, raw, 0);
  let done = 0;
  const first = Math.max(0, raw.search(/\S/));
  const fields = new RegExp(`^(?:${FIELDS_OF_MAIL}):`, 'gim');
  for (let field = fields.exec(raw); field; field = fields.exec(raw)) {
    const start = startOfHeaders(raw, field.index, done);
    let isInMailbox = false;
    for (; separator && separator.index < start; separator = nextMatch(SEPARATOR, raw, separator.index + 1))
      isInMailbox = separator.index + separator[0].length === start;
    // Only a mailbox escapes `From ` lines in a body, so only there does the next such line end the mail.
    const rest = raw.slice(start, isInMailbox ? separator?.index : undefined);
    const blank = rest.search(/\n\r?\n/);
    const headers = blank < 0 ? rest : rest.slice(0, blank + 1);
    // Amid other text, only MIME's own fields identify a mail, since people copy "From:" and "Subject:" from any
    // program.
    const isMail =
      isInMailbox ||
      (blank >= 0 &&
        (/^(?:mime-version|content-transfer-encoding):/im.test(headers) ||
          (start === first && /^(?:received|content-type):|^from:.*@/im.test(headers))));
    const [length, isGuessed] = endOfBody(headers, isMail ? rest.slice(headers.length) : '', isInMailbox);
    done = start + headers.length + length;
    if (isMail) yield [start, done, isGuessed];
    fields.lastIndex = Math.max(done, fields.lastIndex);
  }
}

/** Some Mac programs end a line with a carriage return alone, which the mail parser doesn't take for a line's end. */
function withLineFeeds(source: Source): Source {
  const { content, raw } = source;
  if (raw.includes('\n') || !raw.includes('\r')) return source;
  return sourceOf({
    ...source,
    content:
      typeof content === 'string'
        ? content.replaceAll('\r', '\n')
        : content.map((byte) => (byte === 13 ? 10 : byte)),
  });
}

/** Each of some joined files may start with a byte order mark. */
const MARK = /(?:\xef\xbb\xbf|\ufeff)(?=\s*[a-z-]+[: ])/gi;
const tidied = (source: Source): Source =>
  withLineFeeds(
    source.raw.search(MARK) < 0 ? source : sourceOf({ ...source, content: without(source, MARK) }),
  );

export const mailbox: Format = {
  fits: (source) => source.type !== 'html' && !mailsIn(tidied(source).raw).next().done,
  *read(given): Generator<Item> {
    const source = tidied(given);
    const lineAt = lineCounter(source.raw);
    const between = (start: number, end?: number): Item[] =>
      /[.:]/.test(source.raw.slice(start, end))
        ? [{ ...sliceOf(source, start, end), line: lineAt(start) }]
        : [];
    let done = 0;
    let uncut: number | undefined;
    for (const [start, end, isGuessed] of mailsIn(source.raw)) {
      if (isGuessed) uncut ??= start;
      yield* between(done, start);
      yield { content: sliceOf(source, start, end).content, type: 'mail' };
      done = end;
    }
    yield* between(done);
    // A mail program would take the later headers for more of the first mail's text, and decode it all alike.
    if (uncut !== undefined && !source.isDoubtful)
      yield { content: sliceOf(source, uncut).content, type: 'mail', isDoubtful: true };
  },
};
