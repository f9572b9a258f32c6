// Outlook's message file is a small file system. Each property is a file that is named by its number and type, and
// each attachment and recipient is a folder.
import { decompressRTF } from '@kenjiuno/decompressrtf';
import CFB from 'cfb';
import { itemsInHeaders, type Headers } from '../headers';
import { leftOver } from '../last-search';
import { Refusal, type Spend } from '../limits';
import { headersOf } from '../mime';
import { sourceOf, type Item, type Part } from '../part';
import { charsetOfCodePage } from './code-pages';

const PROPERTIES = {
  subject: '0037',
  sentAt: '0039',
  authorName: '0042',
  authorAddress: '0065',
  headers: '007D',
  senderName: '0C1A',
  senderAddress: '0C1F',
  text: '1000',
  richText: '1009',
  html: '1013',
  displayName: '3001',
  address: '3003',
  content: '3701',
  shortName: '3704',
  name: '3707',
  contentId: '3712',
  mailAddress: '39FE',
  bodyCodePage: '3FDE',
  codePage: '3FFD',
  senderMailAddress: '5D01',
  authorMailAddress: '5D02',
} as const;
type Property = keyof typeof PROPERTIES;

/** The files by their paths, in upper case. */
type Files = ReadonlyMap<string, Uint8Array>;

const FIXED_PROPERTY_BYTES = 16;

/** Numbers and times lie together in one file, after a heading whose length is a multiple of eight. */
function fixedValueIn(files: Files, property: Property): DataView | undefined {
  const { buffer, byteOffset, length } = files.get('__PROPERTIES_VERSION1.0') ?? new Uint8Array();
  for (let at = length - FIXED_PROPERTY_BYTES; at > 0; at -= FIXED_PROPERTY_BYTES) {
    const view = new DataView(buffer, byteOffset + at, FIXED_PROPERTY_BYTES);
    if (view.getUint16(2, true) === parseInt(PROPERTIES[property], 16)) return view;
  }
  return undefined;
}

const fileOf = (files: Files, property: Property, type: string): Uint8Array | undefined =>
  files.get(`__SUBSTG1.0_${PROPERTIES[property]}${type}`);

/** The text of the first of these properties that has any. */
function textIn(files: Files, ...properties: Property[]): string {
  return properties.map((property) => decoded(fileOf(files, property, '001F'))).find(Boolean) ?? '';
}

const decoded = (bytes: Uint8Array | undefined): string =>
  new TextDecoder('utf-16le').decode(bytes).replaceAll('\0', '');

/** Older files have their text in the message's code page. This puts it into UTF-16, as newer ones have it. */
function inUnicode(files: Files): Files {
  const codePage = (fixedValueIn(files, 'codePage') ?? fixedValueIn(files, 'bodyCodePage'))?.getUint32(
    8,
    true,
  );
  return new Map(
    Array.from(files, ([path, content]) => {
      if (!path.endsWith('001E')) return [path, content];
      const text = sourceOf({ content, charset: charsetOfCodePage(codePage) }).text();
      return [
        path.replace(/E$/, 'F'),
        new Uint8Array(Uint16Array.from(text.split(''), (unit) => unit.charCodeAt(0)).buffer),
      ];
    }),
  );
}

function foldersIn(files: Files, start: string): Files[] {
  const folders = new Map<string, Map<string, Uint8Array>>();
  for (const [path, content] of files) {
    const [folder = ''] = path.split('/', 1);
    if (!folder.startsWith(start)) continue;
    folders.set(
      folder,
      (folders.get(folder) ?? new Map<string, Uint8Array>()).set(path.slice(folder.length + 1), content),
    );
  }
  return [...folders.values()];
}

/** Windows counts tenths of microseconds from the year 1601. */
function dateIn(files: Files): string {
  const ticks = fixedValueIn(files, 'sentAt')?.getBigUint64(8, true);
  return ticks ? (new Date(Date.UTC(1601, 0) + Number(ticks / 10_000n)).toJSON() ?? '') : '';
}

/** Mail from outside keeps its own headers. Mail within Exchange has only properties. */
async function headersIn(files: Files): Promise<Headers> {
  const written = await headersOf(sourceOf({ content: textIn(files, 'headers').trim() }));
  const address = (['authorMailAddress', 'senderMailAddress', 'authorAddress', 'senderAddress'] as const)
    .map((property) => textIn(files, property))
    .find((one) => one.includes('@'));
  const recipients = foldersIn(files, '__RECIP').map((folder) => textIn(folder, 'mailAddress', 'address'));
  return {
    ...written,
    from: written.from ?? { name: textIn(files, 'authorName', 'senderName'), address: address ?? '' },
    subject: textIn(files, 'subject'),
    date: written.date ?? dateIn(files),
    headers: [...written.headers, ...recipients.map((value) => ({ key: 'to', value }))],
  };
}

/** The versions of the message's body, the richest first. */
function bodiesIn(files: Files, spend: Spend): Part[] {
  const html = fileOf(files, 'html', '0102') ?? textIn(files, 'html');
  const charset = charsetOfCodePage(fixedValueIn(files, 'bodyCodePage')?.getUint32(8, true));
  const packed = html.length > 0 ? undefined : fileOf(files, 'richText', '0102');
  if (packed) spend('nodes', packed.length / 2);
  const bodies: Part[] = [
    { content: html, charset, type: 'html' },
    { content: packed ? unpacked(packed) : '' },
    { content: textIn(files, 'text') },
  ];
  return bodies
    .filter(({ content }) => content.length > 0)
    .map((body, at) => ({ ...body, isRepetition: at > 0 }));
}

function unpacked(richText: Uint8Array): Uint8Array {
  const bytes = Uint8Array.from(richText);
  if (bytes.length < 16) return new Uint8Array();
  // The library goes by the length that the data states, and would run on past its end.
  new DataView(bytes.buffer).setUint32(0, bytes.length - 4, true);
  try {
    return Uint8Array.from(decompressRTF([...bytes]));
  } catch {
    throw new Refusal('mail');
  }
}

function attachmentIn(files: Files): Part {
  const name = textIn(files, 'name', 'shortName', 'displayName') || undefined;
  const [message] = foldersIn(files, `__SUBSTG1.0_${PROPERTIES.content}000D`);
  const isInline = textIn(files, 'contentId') !== '' && /\.(?:png|jpe?g|gif)$/i.test(name ?? '');
  if (!message) return { name, content: fileOf(files, 'content', '0102') ?? '', isAttachment: !isInline };
  // A forwarded message is stored as a folder. Pack it into a file, so that it can be read like any other message.
  const container = CFB.utils.cfb_new();
  for (const [path, content] of message) CFB.utils.cfb_add(container, path, content, { unsafe: true });
  return { name, content: Uint8Array.from(CFB.write(container, { type: 'array' }) as number[]) };
}

function filesIn(bytes: Uint8Array): Files {
  try {
    const { FullPaths, FileIndex } = CFB.parse(bytes.slice());
    return new Map(
      FileIndex.flatMap(({ content, size }, at) =>
        size > 0 && content
          ? [[FullPaths[at]?.replace(/^[^/]*\//, '').toUpperCase() ?? '', Uint8Array.from(content)] as const]
          : [],
      ),
    );
  } catch {
    throw new Refusal('damaged');
  }
}

export async function* readMessage(bytes: Uint8Array, spend: Spend): AsyncGenerator<Item> {
  const files = inUnicode(filesIn(bytes));
  if (files.has('ENCRYPTEDPACKAGE')) throw new Refusal('encrypted');
  if (!files.has('__PROPERTIES_VERSION1.0')) throw new Refusal('old-office');
  yield* itemsInHeaders(await headersIn(files));
  yield* bodiesIn(files, spend);
  yield* foldersIn(files, '__ATTACH').map(attachmentIn);
  // The headers name servers and the bodies have been read. Any other text may hold a link, such as that to a file in the cloud.
  for (const [path, content] of files)
    if (/(?<!007D|1000|1013)001F$/.test(path) && !path.includes('000D/'))
      yield* leftOver(decoded(content), !path.startsWith('__ATTACH'));
}
