import PostalMime, { decodeWords, type Email } from 'postal-mime';
import { sourceOf, without, type Part } from './part';

interface Field {
  readonly parsed: {
    readonly value: string | false;
    readonly params: Readonly<Record<string, string | undefined>>;
  };
}

/** A part, as the parser has it. */
interface MimePart {
  readonly contentType: Field & { readonly multipart: string | false };
  readonly contentDisposition: Field;
  readonly contentTransferEncoding: { readonly encoding: string };
  readonly contentId?: string;
  readonly content: ArrayBuffer | null;
  readonly childNodes: readonly MimePart[];
}

/**
 * The parser's own result runs the texts of all parts together and drops the attachments' charsets, so this takes its
 * tree instead. That is no public interface, which is why package.json holds the parser to one version.
 */
class MimeTree extends PostalMime {
  declare readonly root: MimePart;
  collectNode(): void {}
}

function partOf(node: MimePart, wasPasted: boolean): Part {
  const { value: type, params } = node.contentType.parsed;
  const {
    value: disposition,
    params: { filename = params.name },
  } = node.contentDisposition.parsed;
  const isBody =
    disposition !== 'attachment' &&
    !filename &&
    (type === 'text/plain' || type === 'text/html' || node.contentType.multipart);
  // The eight-bit text of a pasted mail has been decoded already, whatever charset it names.
  const isDecoded =
    wasPasted &&
    !/^(?:base64|quoted-printable)$/.test(node.contentTransferEncoding.encoding) &&
    !/2022/.test(params.charset ?? '');
  const isInline = disposition === 'inline' || node.contentId !== undefined;
  const isPicture =
    isInline && String(type).startsWith('image/') && /(?:^|\.(?:png|jpe?g|gif|webp))$/i.test(filename ?? '');
  const part: Part = {
    content: new Uint8Array(node.content ?? []),
    charset: isDecoded ? 'utf-8' : params.charset,
    name: isBody ? undefined : filename ? decodeWords(filename) : String(type),
    type: type === 'text/html' ? 'html' : type === 'message/rfc822' ? 'mail' : undefined,
    isInline,
    isAttachment: Boolean(filename) && !isPicture,
  };
  // With `format=flowed; delsp=yes`, a line may break inside a word. A space at the line's end marks the break.
  const isFlowed = /^flowed$/i.test(params.format ?? '') && /^yes$/i.test(params.delsp ?? '');
  return isFlowed ? { ...part, content: without(sourceOf(part), / \r?\n(?:>+ ?)?/g) } : part;
}

function* partsIn(node: MimePart, wasPasted: boolean): Generator<Part> {
  if (node.content?.byteLength) yield partOf(node, wasPasted);
  // The last of some alternatives is the one that a mail program shows.
  const isChoice = node.contentType.multipart === 'alternative';
  for (const [at, child] of (isChoice ? node.childNodes.toReversed() : node.childNodes).entries())
    for (const part of partsIn(child, wasPasted))
      yield isChoice && at > 0 ? { ...part, isRepetition: true } : part;
}

/** A mail's headers, and its parts with their transfer encoding undone. Null if the parser gives up. */
export async function readMime(
  content: Part['content'],
): Promise<{ email: Email; parts: Iterable<Part> } | null> {
  const tree = new MimeTree();
  const email = await tree.parse(content).catch(() => null);
  return email && { email, parts: partsIn(tree.root, typeof content === 'string') };
}
