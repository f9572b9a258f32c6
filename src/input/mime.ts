// The parser's result for a whole mail runs the texts of all parts together and drops the attachments' charsets. So a
// mail is cut at its boundaries here, and the parser reads each part by itself.
import PostalMime, { type Email } from 'postal-mime';
import { LIMITS, Refusal } from './limits';
import { sliceOf, sourceOf, without, type Part, type Source } from './part';

const BLANK_LINE = /(?:^|\n)\r?\n|$/;

const parse = (...pieces: Part['content'][]): Promise<Email> =>
  PostalMime.parse(new Blob(pieces as BlobPart[])).catch(() => Promise.reject(new Refusal('mail')));

export const headersOf = (source: Source): Promise<Email> =>
  parse(sliceOf(source, 0, source.raw.search(BLANK_LINE)).content);

function parameterOf(field: string, name: string): string | undefined {
  // A long value may be written in numbered pieces.
  const pieces = [
    ...field.matchAll(
      new RegExp(String.raw`;\s*${name}(\*\d*)?\*?\s*=\s*(?:"([^"]*)|(?:[\w-]*'\w*')?([^\s;]+))`, 'gi'),
    ),
  ];
  return pieces.length === 0
    ? undefined
    : pieces
        .slice(0, pieces[0]?.[1] ? undefined : 1)
        .map(([, , quoted, bare]) => quoted ?? bare)
        .join('');
}

async function partOf(source: Source, field: string, type: string, isEncoded: boolean): Promise<Part> {
  // The first type counts, and this one makes the parser give the bytes as they are.
  const asBytes = `Content-Type: application/octet-stream${field.replace(/^[^;]*/, '')}\n`;
  const [file] = (await parse(asBytes, source.content)).attachments;
  const { filename, disposition, contentId, content = new ArrayBuffer(0) } = file ?? {};
  const charset = parameterOf(field, 'charset');
  const isBody =
    disposition !== 'attachment' && !filename && /^(?:text\/(?:plain|html)$|multipart\/)/.test(type);
  // The eight-bit text of a pasted mail has been decoded already, whatever charset it names.
  const isDecoded = typeof source.content === 'string' && !isEncoded && !charset?.includes('2022');
  const isShownPicture =
    (disposition === 'inline' || contentId !== undefined) &&
    type.startsWith('image/') &&
    /(?:^|\.(?:png|jpe?g|gif|webp))$/i.test(filename ?? '');
  const part: Part = {
    content: new Uint8Array(content as ArrayBuffer),
    charset: isDecoded ? 'utf-8' : charset,
    name: isBody ? undefined : (filename ?? type),
    type:
      type === 'text/html'
        ? 'html'
        : type === 'message/rfc822'
          ? 'mail'
          : type.endsWith('-signature')
            ? 'signature'
            : undefined,
    isAttachment: Boolean(filename) && !isShownPicture,
  };
  // With `format=flowed; delsp=yes`, a line may break inside a word. A space at the line's end marks the break.
  const isFlowed =
    `${parameterOf(field, 'format')} ${parameterOf(field, 'delsp')}`.toLowerCase() === 'flowed yes';
  return isFlowed ? { ...part, content: without(sourceOf(part), / \r?\n(?:>+ ?)?/g) } : part;
}

/** The parts of a mail, with their transfer encoding undone. */
export async function* partsOf(
  source: Source,
  { headers }: Email,
  usualType = 'text/plain',
  depth = 0,
): AsyncGenerator<Part> {
  if (depth >= LIMITS.depth) throw new Refusal('depth');
  const valueOf = (name: string): string | undefined => headers.find(({ key }) => key === name)?.value;
  const field = valueOf('content-type') ?? usualType;
  const type = /[^\s;(]*/.exec(field)?.[0].toLowerCase() ?? '';
  const boundary = type.startsWith('multipart/') && parameterOf(field, 'boundary')?.trimEnd();
  const line =
    boundary && new RegExp(String.raw`\r?\n--${boundary.replace(/\W/g, '\\$&')}(--)?[ \t]*(?=\r?\n|$)`, 'g');
  const cuts = line ? [...source.raw.matchAll(line)] : [];
  if (cuts.length === 0) {
    const part = await partOf(
      source,
      field,
      type,
      /base64|quoted-printable/i.test(valueOf('content-transfer-encoding') ?? ''),
    );
    if (part.content.length > 0 || part.isAttachment) yield part;
    return;
  }
  const inside = cuts.map(({ 0: cut, 1: isLast, index }, at) => {
    const start = source.raw.indexOf('\n', index + cut.length) + 1 || source.raw.length;
    return { part: sliceOf(source, start, cuts[at + 1]?.index), isPart: !isLast };
  });
  const before = { part: sliceOf(source, source.raw.search(BLANK_LINE), cuts[0]?.index), isPart: false };
  // The last of some alternatives is the one that a mail program shows.
  const isChoice = type === 'multipart/alternative';
  let isRepetition = false;
  for (const { part, isPart } of [before, ...(isChoice ? inside.toReversed() : inside)]) {
    const inner = type === 'multipart/digest' ? 'message/rfc822' : undefined;
    if (!isPart && part.content.length > 0) yield part;
    if (!isPart) continue;
    const nested = sourceOf(part);
    for await (const leaf of partsOf(nested, await headersOf(nested), inner, depth + 1))
      yield isRepetition ? { ...leaf, isRepetition } : leaf;
    isRepetition = isChoice;
  }
}
