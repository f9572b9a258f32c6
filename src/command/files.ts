import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface GivenFile {
  readonly path: string;
  /** Its address on the site that `--base` names. */
  readonly page: string | undefined;
  readonly isInFolder: boolean;
}

const PAGE = /\.x?html?$/i;

/** A file's URL under `--base`. The base is treated as a folder unless it ends in an HTML file's name. */
function pageAt(names: readonly string[], base: string | undefined): string | undefined {
  if (base === undefined) return undefined;
  const url = new URL(base);
  if (!PAGE.test(url.pathname)) url.pathname = url.pathname.replace(/\/?$/, '/');
  return new URL(names.map(encodeURIComponent).join('/'), url).href;
}

async function* inFolder(
  folder: string,
  names: readonly string[],
  base: string | undefined,
): AsyncGenerator<GivenFile> {
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    const [path, within] = [join(folder, entry.name), [...names, entry.name]];
    if (entry.name === '.git' || entry.name === '.DS_Store') continue;
    if (entry.isDirectory()) yield* inFolder(path, within, base);
    // A site's links are in its pages, and not in its pictures and fonts.
    else if (base === undefined || PAGE.test(entry.name))
      yield { path, page: pageAt(within, base), isInFolder: true };
  }
}

/** A file itself, or the files in a folder and the folders under it. */
export async function* filesAt(path: string, base: string | undefined): AsyncGenerator<GivenFile> {
  if ((await stat(path)).isDirectory()) yield* inFolder(path, [], base);
  else yield { path, page: pageAt([basename(path)], base), isInFolder: false };
}

/** From Node 24, `readline` also ends a line at U+2028, which JSON leaves unescaped inside a string. */
export async function* inputLines(): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split(/[\r\n]/);
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}
