import { useEffect, useMemo, useState } from 'preact/hooks';
import { beforeNextAddress } from '../../input/addresses';
import { cleanPasted, type Cleaning } from '../../input/clean';
import {
  inFile,
  MOST_LINKS,
  MOST_MEGABYTES,
  type Cause,
  type FoundLink,
  type Unread,
} from '../../input/found';
import type { Pixels } from '../../input/qr';
import type { Contents } from '../../input/read';
import type { Link } from '../../url/link';

/** What the inspector was given: text, or files. */
export type TextOrFiles = string | readonly File[];

/** What it turned out to be. */
export type Subject =
  | { readonly kind: 'nothing' | 'reading' }
  | { readonly kind: 'refused'; readonly cause: Cause }
  | { readonly kind: 'one'; readonly link: Link; readonly changes: readonly Cleaning[] }
  | ({ readonly kind: 'many' } & Contents);

/** A code is still legible at this size, and a photograph at full size takes seconds. */
const LONGEST_SIDE = 3000;

async function pixelsOf(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(scale * bitmap.width), Math.ceil(scale * bitmap.height)];
  const canvas = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(bitmap, 0, 0, width, height);
  return canvas.getImageData(0, 0, width, height);
}

async function readFiles(files: readonly File[], page: string | undefined): Promise<Subject> {
  const { readInput } = await import('../../input/read');
  let [links, unread]: [FoundLink[], Unread[]] = [[], []];
  for (const file of files) {
    const contents =
      file.size > MOST_MEGABYTES * 1e6
        ? ({ refused: 'too-large' } as const)
        : await readInput(new Uint8Array(await file.arrayBuffer()), { page, pixelsOf });
    if (files.length === 1)
      return 'refused' in contents
        ? { kind: 'refused', cause: contents.refused }
        : { kind: 'many', ...contents };
    const { name } = file;
    if ('refused' in contents) unread.push({ unread: contents.refused, files: [name] });
    else if (links.length + contents.links.length > MOST_LINKS)
      unread.push({ unread: 'too-many', files: [name] });
    else {
      links = links.concat(contents.links.map((found) => inFile(name, found)));
      unread = unread.concat(contents.unread.map((part) => inFile(name, part)));
    }
  }
  return { kind: 'many', links, unread };
}

async function readText(text: string, page: string | undefined): Promise<Subject> {
  const contents = await (await import('../../input/read')).readInput(text, { page, pixelsOf });
  if ('refused' in contents) return { kind: 'refused', cause: contents.refused };
  const [only, ...others] = contents.links;
  const isOneLine = !/\S\s*\n\s*\S/.test(text.slice(0, 10_000).replace(/[ \t]+/g, ' '));
  if (
    only &&
    others.length === 0 &&
    isOneLine &&
    !only.link.element &&
    !only.link.role &&
    contents.unread.length === 0
  )
    return { kind: 'one', link: only.link, changes: cleanPasted(text).changes };
  // Half an address, or a few words, is something to complete.
  return !only && isOneLine && text.length < 100 ? asOneUrl(text, page) : { kind: 'many', ...contents };
}

function asOneUrl(pasted: string, page: string | undefined): Subject {
  const { href, text, changes } = cleanPasted(pasted);
  // Nobody defangs a relative path.
  return {
    kind: 'one',
    link: { href, text, page: changes.includes('defanged') ? undefined : page },
    changes,
  };
}

/** One word is one URL, whatever it ends in, and is judged as it is typed. Anything else needs the reader. */
function readWithoutWaiting(source: TextOrFiles, page: string | undefined): Subject | null {
  if (typeof source !== 'string') return null;
  if (source.trim() === '') return { kind: 'nothing' };
  const { href } = cleanPasted(source.slice(0, 3_000_000));
  const isOneWord =
    !/[\s<>|\u3000-\u9fff\uff01-\uff20]|^\{|[,;("']https?:\/\/|^\w+:https?:\/\/(?<!blob:.*)/i.test(href);
  return isOneWord && beforeNextAddress(href) === href && source.length <= 3_000_000
    ? asOneUrl(source, page)
    : null;
}

export function useSubject(source: TextOrFiles, page: string | undefined): Subject {
  const [read, setRead] = useState<{
    source: TextOrFiles;
    page: string | undefined;
    subject: Subject;
  } | null>(null);
  const direct = useMemo(() => readWithoutWaiting(source, page), [source, page]);
  useEffect(() => {
    if (direct) return undefined;
    const stop = new AbortController();
    const reading = typeof source === 'string' ? readText(source, page) : readFiles(source, page);
    void reading
      .catch((): Subject => ({ kind: 'refused', cause: 'binary' }))
      .then((subject) => stop.signal.aborted || setRead({ source, page, subject }));
    return () => stop.abort();
  }, [source, page]);
  return direct ?? (read?.source === source && read.page === page ? read.subject : READING);
}

const READING: Subject = { kind: 'reading' };
