import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { hashOf, mix } from '../../src/knowledge/fuse-filter';
import { hostOf } from '../../src/url/address';
import { readHost, type DomainHost } from '../../src/url/host';

export interface Visited {
  readonly host: DomainHost;
  /** It was once among this many of the most visited. */
  readonly rank: number;
  /** How many of the 14 monthly snapshots hold it. */
  readonly snapshots: number;
}

export interface SmallSite {
  readonly host: DomainHost;
  readonly kind: 'blogs' | 'projects' | 'china';
}

export interface Report {
  readonly url: string;
  readonly host: DomainHost;
  /** As `2025-07`. */
  readonly month: string;
  readonly source: string;
}

/** A real page. Those of one template share a `group`. */
export interface SavedPage {
  readonly href: string;
  readonly html: string;
  readonly group: string;
  readonly kind: 'reported' | 'small' | 'ordinary';
}

export function jsonLinesIn<Line>(path: string): Line[] {
  const lines = gunzipSync(readFileSync(path)).toString().split('\n');
  return lines.flatMap((line) => (line ? [JSON.parse(line) as Line] : []));
}

/** The training files and lists of a folder. docs/score.md describes them. */
export interface Data {
  readonly visited: readonly Visited[];
  readonly smallSites: readonly SmallSite[];
  readonly reports: readonly Report[];
  readonly pages: readonly SavedPage[];
  readonly list: (name: string) => string[];
  /** Often imitated senders, each with the domains that its mail comes from. */
  readonly senders: readonly (readonly [name: string, domains: string[]])[];
}

export function readSenders(folder: string): Data['senders'] {
  const lines = readFileSync(join(folder, 'lists/imitated_senders.tsv'), 'utf8').match(/.+/g) ?? [];
  return lines
    .map((line) => line.split('\t'))
    .map(([name = '', domains]) => [name, domains?.match(/\S+/g) ?? []]);
}

export function readData(folder: string): Data {
  const rows = (name: string): string[][] =>
    gunzipSync(readFileSync(join(folder, 'corpus/training', `${name}.tsv.gz`)))
      .toString()
      .split(/\r?\n/)
      .filter(Boolean)
      .map((line) => line.split('\t'));
  const pages = (['reported', 'small', 'ordinary'] as const).flatMap((kind) =>
    jsonLinesIn<SavedPage>(join(folder, `corpus/training/pages-${kind}.jsonl.gz`)).map((page) => ({
      ...page,
      kind,
    })),
  );
  // The score of a name is part of a page's. So that it is tried on sites that it never saw, it never sees these.
  const saved = new Set(pages.map(({ href }) => new URL(href).hostname.replace(/^www\./, '')));
  const isUnsaved = ({ hostname }: DomainHost): boolean => !saved.has(hostname.replace(/^www\./, ''));
  return {
    pages,
    visited: rows('visited').flatMap(([name = '', rank, snapshots]) => {
      const host = readHost(name);
      return host.kind === 'domain' ? { host, rank: Number(rank), snapshots: Number(snapshots) } : [];
    }),
    smallSites: rows('small-sites').flatMap(([name = '', kind]) => {
      const host = readHost(name);
      return host.kind === 'domain' && isUnsaved(host) ? { host, kind: kind as SmallSite['kind'] } : [];
    }),
    reports: ['reported', 'tweeted'].flatMap(rows).flatMap(([url = '', month = '', source = '']) => {
      const parsed = URL.parse(url);
      const host = parsed && hostOf(parsed);
      return host?.kind === 'domain' && isUnsaved(host) ? { url, host, month, source } : [];
    }),
    senders: readSenders(folder),
    list: (name) =>
      readFileSync(join(folder, 'lists', `${name}.txt`), 'utf8')
        .toLowerCase()
        .match(/\S+/g) ?? [],
  };
}

/** A number from 0 to 1 that depends only on the key and on what it is drawn for, so that every run is the same. */
export function pseudoRandom(purpose: string, key: string | number): number {
  return (mix(hashOf(`${purpose} ${key}`)) >>> 0) / 2 ** 32;
}

export function draw<Item>(purpose: string, key: string, items: readonly Item[]): Item | undefined {
  return items[Math.floor(pseudoRandom(purpose, key) * items.length)];
}

/** In an order that has nothing to do with what they are, so that any stretch of them is a fair sample. */
export function shuffled<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item, at: number) => string | number,
): Item[] {
  return Array.from(items, (item, at) => ({ item, place: pseudoRandom('shuffle', keyOf(item, at)) }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}

export function tally(keys: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}
