// Word's, Excel's and PowerPoint's files, and LibreOffice's. Each is an archive of XML, with pictures and embedded files.
import { createPalette } from '../drawings';
import { inDoubt, onLine } from '../found';
import { leftOver } from '../last-search';
import type { Spend } from '../limits';
import { sourceOf, type Item } from '../part';
import type { Packed } from './archive';
import { picturesInMetafile } from './metafile';
import { linksInParagraphs } from './paragraphs';
import { linksInSheet, sharedStringsIn } from './sheet';
import { readXml } from './xml';

/** Files that hold only styles and facts about the document. The URLs in them mostly name standards. */
const NO_CONTENT =
  /^(?:(?:meta|settings)\.xml|manifest\.rdf|\[Content_Types\]\.xml)$|^(?:docProps|customXml|META-INF|Thumbnails|Configurations2|_xmlsignatures)\/|\/theme\/|\/(?:styles\w*|fontTable|calcChain)\.xml$/;
/** Files that hold no text, or are read with another. */
const NO_TEXT =
  /^(?:mimetype|layout-cache)$|(?:^|\/)(?:fonts|printerSettings)\/|\/sharedStrings\.xml$|\.rels$/i;
const MACROS = /vbaProject\.bin$|\/macrosheets\/|^(?:Basic|Scripts)\//i;
const METAFILE = /\.(?:emf|wmf|svm|wdp)$|^ObjectReplacements\//i;

export function isOffice(files: readonly Packed[]): boolean {
  const has = (wanted: string): boolean => files.some(({ name }) => name === wanted);
  return (has('[Content_Types].xml') && has('_rels/.rels')) || (has('mimetype') && has('content.xml'));
}

/** The external targets in a `.rels` file, by the id that the document refers to them by. */
function outsideTargetsIn(xml: string): Map<string, { href: string; isPicture: boolean }> {
  const targets = new Map<string, { href: string; isPicture: boolean }>();
  readXml(xml, {
    onOpen(_, { id = '', target: href = '', targetmode, type = '' }) {
      if (targetmode?.toLowerCase() === 'external')
        targets.set(id, { href, isPicture: type.endsWith('/image') });
    },
  });
  return targets;
}

function namesIn(xml: string): Item[] {
  const texts: Item[] = [];
  const attributes = readXml(xml, { onText: (text) => texts.push(...leftOver(text, true)) });
  return [...texts, ...attributes.map((part) => ({ ...part, isDoubtful: true }))];
}

export async function* readOffice(files: readonly Packed[], spend: Spend): AsyncGenerator<Item> {
  const byName = new Map(files.map((file) => [file.name, file]));
  const unread: Item[] = [];
  async function xmlOf(name: string): Promise<string> {
    const { content = '', unreadable } = (await byName.get(name)?.unpack()) ?? {};
    if (unreadable) unread.push({ unread: unreadable, files: [] });
    return sourceOf({ content }).text();
  }

  const { strings, others } = sharedStringsIn(await xmlOf('xl/sharedStrings.xml'));
  for (const { name, unpack } of files) {
    const targets = outsideTargetsIn(await xmlOf(name.replace(/[^/]*$/, '_rels/$&.rels')));
    const palette = createPalette(spend);
    const unused = new Map(targets);
    const hrefOf = (id = ''): string | undefined => (unused.delete(id), targets.get(id)?.href);
    if (MACROS.test(name)) yield { unread: 'macros', files: [] };
    else if (NO_TEXT.test(name)) continue;
    else if (NO_CONTENT.test(name)) yield* /\.(?:xml|rdf)$/.test(name) ? namesIn(await xmlOf(name)) : [];
    else if (METAFILE.test(name))
      yield* picturesInMetafile(new Uint8Array((await unpack()).content as Uint8Array));
    else if (!/\.[xv]ml$/.test(name))
      yield { ...(await unpack()), ...(!/^Pictures\/|\/media\//.test(name) && { name, isAttachment: true }) };
    else if (name.includes('/worksheets/')) yield* linksInSheet(await xmlOf(name), strings, hrefOf, palette);
    else yield* linksInParagraphs(await xmlOf(name), hrefOf, palette);
    yield* palette.end();
    // A target that no link used is a picture, template or object that is fetched when the document opens.
    for (const { href, isPicture } of unused.values())
      yield* isPicture ? inDoubt([{ href }], 1) : [onLine({ href }, 1)];
  }
  yield* [...others, ...unread];
}
