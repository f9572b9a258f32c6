import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Format, Item, Part } from '../input/part';
import type { Translate } from '../verdict/sentences';

export type GivenFile = Omit<Part, 'content'> & { readonly name: string };

/** A file or a folder that can't be opened, or something else, such as a pipe, that a folder holds. */
export interface Skipped {
  readonly name: string;
  readonly error: Error | null;
}

const MARKDOWN = /\.(?:md|markdown)$/i;
export const PAGE = /\.x?html?$/i;

const markdown: Format = {
  fits: () => true,
  async *read(source, spend, tools): AsyncGenerator<Item> {
    yield* (await import('./markdown')).readMarkdown(source, spend, tools);
  },
};

/** A file's URL under `--base`. The base is treated as a folder unless it ends in a page's name. */
function pageAt(names: readonly string[], base: string | undefined): string | undefined {
  if (base === undefined) return undefined;
  const url = new URL(base);
  if (!PAGE.test(url.pathname) && !MARKDOWN.test(url.pathname))
    url.pathname = url.pathname.replace(/\/?$/, '/');
  return new URL(names.map(encodeURIComponent).join('/'), url).href;
}

/** A file itself, or the files in a folder and the folders under it. */
export function filesAt(
  path: string,
  base: string | undefined,
  ignores: (path: string, isFolder: boolean) => boolean,
): AsyncGenerator<GivenFile | Skipped> {
  /** A link may lead back to a folder above it. */
  const visited = new Set<string>();
  async function* walk(name: string, names: readonly string[]): AsyncGenerator<GivenFile | Skipped> {
    const isChosen = names.length === 0;
    try {
      const facts = await stat(name);
      if (ignores(name, facts.isDirectory())) return;
      if (facts.isDirectory()) {
        const real = await realpath(name);
        if (visited.has(real)) return;
        visited.add(real);
        for (const entry of (await readdir(name)).sort())
          if (entry !== '.git' && entry !== '.DS_Store') yield* walk(join(name, entry), [...names, entry]);
      }
      // A site's links are in its pages, and not in its pictures and fonts.
      else if (!isChosen && base !== undefined && !PAGE.test(name) && !MARKDOWN.test(name)) return;
      else if (!isChosen && !facts.isFile()) yield { name, error: null };
      else
        yield {
          name,
          page: pageAt(isChosen ? [basename(name)] : names, base),
          isChosen,
          format: MARKDOWN.test(name) ? markdown : undefined,
        };
    } catch (error) {
      if (!ignores(name, false)) yield { name, error: error as Error };
    }
  }
  return walk(path, []);
}

/** Says why a file could not be opened. A rare cause keeps the system's own words. */
export function whyNotOpened({ code = '', message }: NodeJS.ErrnoException, translate: Translate): string {
  if (/^(?:ENOENT|ENOTDIR)$/.test(code)) return translate('command.missing');
  return /^(?:EACCES|EPERM)$/.test(code) ? translate('command.denied') : message;
}
