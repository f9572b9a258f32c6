import PostalMime, { decodeWords, type Address } from 'postal-mime';
import { inDoubt, type FoundLink, type Place } from '../found';
import { Refusal } from '../limits';
import { HEADER_LINE, lineCounter, SERVER_FIELD } from '../lines';
import { sourceOf, without, type Format, type Item, type Part } from '../part';
import { linksInText } from '../plain-text';
import { linksInProse } from '../prose';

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

function senders(addresses: readonly (Address | undefined)[], field: Place['field'] & string): FoundLink[] {
  return addresses
    .flatMap((address) => address?.group ?? address ?? [])
    .flatMap(({ name, address }) =>
      address ? { link: { href: `mailto:${address}`, text: name }, place: { files: [], field } } : [],
    );
}

function partOf(node: MimePart, wasPasted: boolean): Part {
  const { value: type, params } = node.contentType.parsed;
  const {
    value: disposition,
    params: { filename = params.name },
  } = node.contentDisposition.parsed;
  const isBody =
    disposition !== 'attachment' &&
    (type === 'text/plain' || type === 'text/html' || node.contentType.multipart);
  // The eight-bit text of a pasted mail has been decoded already, whatever charset it names.
  const isDecoded =
    wasPasted &&
    !/^(?:base64|quoted-printable)$/.test(node.contentTransferEncoding.encoding) &&
    !/2022/.test(params.charset ?? '');
  const part: Part = {
    content: new Uint8Array(node.content ?? []),
    charset: isDecoded ? 'utf-8' : params.charset,
    name: isBody ? undefined : filename ? decodeWords(filename) : String(type),
    type: type === 'text/html' ? 'html' : type === 'message/rfc822' ? 'mail' : undefined,
    isInline: disposition === 'inline' || node.contentId !== undefined,
  };
  // Such a mail may break a line inside a word, and marks that with a space.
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

/** One mail. */
export const mail: Format = {
  fits: ({ type }) => type === 'mail',
  async *read({ content, raw }, spend): AsyncGenerator<Item> {
    spend('nodes', lineCounter(raw)(raw.length));
    const tree = new MimeTree();
    const {
      from,
      replyTo = [],
      subject = '',
      headerLines,
    } = await tree.parse(content).catch(() => Promise.reject(new Refusal('mail')));
    yield* [...senders([from], 'from'), ...senders(replyTo, 'reply-to')];
    for (const link of linksInProse(subject)) yield { link, place: { files: [], field: 'subject' } };
    // What a person copied from a mail program or a ticket only looks like headers, and any of its lines may hold a link.
    const isCopied = !headerLines.some(({ key }) => /^(?:received|mime-version|message-id)$/.test(key));
    for (const [at, { key, line }] of headerLines.entries()) {
      if (!HEADER_LINE.test(line)) yield { content: line, line: at + 1 };
      else if (isCopied && !/^(?:from|reply-to|subject)$/.test(key)) yield* linksInText(line, at + 1, true);
      else if (!SERVER_FIELD.test(line)) yield* inDoubt(linksInProse(decodeWords(line), true), at + 1);
    }
    yield* partsIn(tree.root, typeof content === 'string');
  },
};
