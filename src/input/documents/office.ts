// Word's, Excel's and PowerPoint's files, and LibreOffice's. Each is an archive of XML, with pictures and embedded files.
import { inDoubt, onLine } from '../found';
import type { Spend } from '../limits';
import { sourceOf, type Item } from '../part';
import type { Packed } from './archive';
import { linksInParagraphs } from './paragraphs';
import { linksInSheet, sharedStringsIn } from './sheet';
import { readXml } from './xml';

/** Files that hold only styles and metadata. The URLs in them only name standards. */
const NO_CONTENT =
  /^(?:mimetype|(?:meta|settings)\.xml|manifest\.rdf|layout-cache|\[Content_Types\]\.xml)$|^(?:docProps|customXml|META-INF|Thumbnails|Configurations2|_xmlsignatures)\/|\/(?:theme|fonts|printerSettings)\/|\/(?:styles\w*|fontTable|calcChain|sharedStrings)\.xml$|\.rels$/;
const MACROS = /vbaProject\.bin$|\/macrosheets\/|^(?:Basic|Scripts)\//i;
/** Logos and diagrams, in forms that have no pixels to search. */
const LINE_DRAWING = /\.(?:emf|wmf|svm|wdp)$|^ObjectReplacements\//i;

export function isOffice(files: readonly Packed[]): boolean {
  const has = (wanted: string): boolean => files.some(({ name }) => name === wanted);
  return (has('[Content_Types].xml') && has('_rels/.rels')) || (has('mimetype') && has('content.xml'));
}

/** The external targets in a `.rels` file, by the id that the document refers to them by. */
function outsideTargetsIn(xml: string, spend: Spend): Map<string, { href: string; isPicture: boolean }> {
  const targets = new Map<string, { href: string; isPicture: boolean }>();
  readXml(xml, spend, {
    onOpen(_, { id = '', target: href = '', targetmode, type = '' }) {
      if (targetmode?.toLowerCase() === 'external')
        targets.set(id, { href, isPicture: type.endsWith('/image') });
    },
  });
  return targets;
}

export async function* readOffice(files: readonly Packed[], spend: Spend): AsyncGenerator<Item> {
  const byName = new Map(files.map((file) => [file.name, file]));
  const unread: Item[] = [];
  async function xmlOf(name: string): Promise<string> {
    const { content = '', unreadable } = (await byName.get(name)?.unpack()) ?? {};
    if (unreadable) unread.push({ unread: unreadable, files: [] });
    return sourceOf({ content }).text();
  }

  const strings = sharedStringsIn(await xmlOf('xl/sharedStrings.xml'), spend);
  for (const { name, unpack } of files) {
    const targets = outsideTargetsIn(await xmlOf(name.replace(/[^/]*$/, '_rels/$&.rels')), spend);
    const unused = new Map(targets);
    const hrefOf = (id = ''): string | undefined => (unused.delete(id), targets.get(id)?.href);
    if (MACROS.test(name)) yield { unread: 'macros', files: [] };
    else if (NO_CONTENT.test(name) || LINE_DRAWING.test(name)) continue;
    else if (!/\.[xv]ml$/.test(name)) {
      const isPicture = /^Pictures\/|\/media\//.test(name);
      yield { ...(await unpack()), ...(isPicture ? { isInline: true } : { name, isAttachment: true }) };
    } else if (name.includes('/worksheets/')) yield* linksInSheet(await xmlOf(name), strings, hrefOf, spend);
    else yield* linksInParagraphs(await xmlOf(name), hrefOf, spend);
    // A target that no link used is a picture, template or object that is fetched when the document opens.
    for (const { href, isPicture } of unused.values())
      yield* isPicture ? inDoubt([{ href }], 1) : [onLine({ href }, 1)];
  }
  yield* unread;
}
