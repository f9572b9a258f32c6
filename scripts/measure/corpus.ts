import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readInspectInput } from '../../src/input/inspect-line';
import type { Link } from '../../src/url/link';
import type { Judge } from '../../src/verdict/judge';
import { figureOf, linkTo, type Figure, type Target } from './figure';

/** The reported files have no target, since the shipped score was trained on much of them. */
const FILES: Readonly<Record<string, Target>> = {
  'ordinary-tail.txt': { most: 0.04 },
  'ordinary-top.txt': { most: 0.04 },
  'ordinary-logins.txt': { most: 0.1 },
  'ordinary-idn.txt': { most: 0.3 },
  'ordinary-links.jsonl': { most: 0.02, mostDanger: 0 },
  'ordinary-pages.jsonl': { most: 0.12 },
  'ordinary-newsletters.jsonl': { most: 0.6, mostDanger: 0 },
  'reported-jpcert.txt': {},
  'reported-metamask.txt': {},
};

/** Reads a line as `inspect` does, so one with a title is a page. */
export function linkIn(line: string): Link {
  const read = readInspectInput(line);
  if ('error' in read) throw new Error(read.error);
  return read.link;
}

export function linesOf(path: string): string[] {
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim());
}

export function readLinks(path: string): Link[] {
  return linesOf(path).map((line) =>
    path.endsWith('.jsonl') ? (JSON.parse(line) as Link) : linkTo(line.trim()),
  );
}

export function* corpusFigures(folder: string, judge: Judge): Generator<Figure> {
  for (const [name, target] of Object.entries(FILES))
    yield figureOf(name, readLinks(join(folder, 'corpus', name)), judge, target);
  const pages = linesOf(join(folder, 'corpus/ordinary-pages.jsonl')).map(linkIn);
  yield figureOf('ordinary-pages.jsonl, on arrival', pages, judge, { most: 0.25, mostDanger: 0.02 });
}
