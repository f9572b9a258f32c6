import PostalMime, { type Address, type Attachment } from 'postal-mime';
import { inFile, Refusal, type FoundLink, type Place, type Unread } from './found';
import { linksInHtml } from './html';
import { linksInProse } from './prose';
import { linesOf } from './text';
import { linksInLines } from './line-breaks';

/** Reads an attachment as any file is read. */
export type ReadAttachment = (bytes: Uint8Array) => AsyncIterable<FoundLink | Unread>;

const READABLE_TYPE = /^(?:text|message|image)\//;
const READABLE_NAME = /\.(?:[sx]?html?|eml|txt|csv|svg|png|jpe?g)$/i;

function senders(addresses: readonly (Address | undefined)[], field: Place['field'] & string): FoundLink[] {
  return addresses
    .flatMap((address) => address?.group ?? address ?? [])
    .flatMap(({ name, address }) =>
      address ? { link: { href: `mailto:${address}`, text: name }, place: { files: [], field } } : [],
    );
}

async function* attached(
  { filename, mimeType, content }: Attachment,
  read: ReadAttachment,
): AsyncGenerator<FoundLink | Unread, void, void> {
  const name = filename ?? mimeType;
  if (!READABLE_TYPE.test(mimeType) && !READABLE_NAME.test(name))
    return yield { unread: 'attachment', files: [name] };
  try {
    for await (const item of read(new Uint8Array(content as ArrayBuffer))) yield inFile(name, item);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    yield { unread: error.reason, files: [name] };
  }
}

export async function* linksInMail(
  source: string | Uint8Array,
  read: ReadAttachment,
): AsyncGenerator<FoundLink | Unread, void, void> {
  const {
    from,
    replyTo = [],
    subject = '',
    html = '',
    text = '',
    headers,
    attachments,
  } = await PostalMime.parse(source, {
    forceRfc822Attachments: true,
  }).catch(() => Promise.reject(new Refusal('mail')));
  yield* [...senders([from], 'from'), ...senders(replyTo, 'reply-to')];
  for (const link of linksInProse(subject)) yield { link, place: { files: [], field: 'subject' } };
  // What a person copied from a mail program or a ticket only looks like headers, and any of its lines may hold a link.
  if (!headers.some(({ key }) => /^(?:received|mime-version|message-id)$/.test(key)))
    yield* linksInLines(
      headers.map(({ key, value }) => (/^(?:from|reply-to|subject)$/.test(key) ? '' : value)),
    );

  // The plain part mostly repeats the other.
  const known = new Set<string | undefined>();
  for (const item of linksInHtml(html)) {
    if ('link' in item) known.add(item.link.href).add(item.link.text);
    yield item;
  }
  for (const found of linksInLines(linesOf(text))) if (!known.has(found.link.href)) yield found;
  for (const attachment of attachments) yield* attached(attachment, read);
}
