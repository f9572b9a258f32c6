import ignore from 'ignore';
import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import * as v from 'valibot';
import { sourceOf } from '../input/part';
import type { Settings } from '../library/types';
import type { Translate } from '../verdict/sentences';
import type { Options } from './arguments';
import { whyNotOpened } from './files';

const patterns = v.optional(v.array(v.string()), []);
/** The policy's reader checks the other keys. */
const SettingsFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((value) => !Array.isArray(value)),
  v.looseObject({ ignoreUrls: patterns, ignorePaths: patterns }),
);

export interface CommandSettings {
  readonly lists: Settings;
  readonly ignoresUrl: (url: string) => boolean;
  readonly ignoresPath: (path: string, isFolder: boolean) => boolean;
}

/** Each `*` stands for any run of characters. */
function matches(text: string, [first = '', ...others]: readonly string[]): boolean {
  const last = others.pop();
  if (last === undefined) return text === first;
  const end = others.reduce(
    (from, piece) =>
      from < 0 || !text.includes(piece, from) ? -1 : text.indexOf(piece, from) + piece.length,
    first.length,
  );
  return text.startsWith(first) && text.endsWith(last) && end >= 0 && end <= text.length - last.length;
}

/** Reads `--settings` and `--exclude`. Throws an error that names the cause if the file is wrong. */
export async function readSettings(
  { settings: path, excluded }: Options,
  translate: Translate,
): Promise<CommandSettings> {
  const refuse = (error: Error): Promise<never> =>
    Promise.reject(new Error(`${path}: ${whyNotOpened(error, translate)}`));
  const content = path === undefined ? '{}' : await readFile(path).catch(refuse);
  const read = v.safeParse(SettingsFile, sourceOf({ content }).text());
  if (!read.success) {
    const [{ type, received }] = read.issues;
    const cause =
      type === 'parse_json'
        ? translate('command.bad-json', { cause: received })
        : translate('command.bad-settings');
    throw new Error(`${path}: ${cause}`);
  }
  const { ignoreUrls, ignorePaths, ...lists } = read.output;
  const urls = ignoreUrls.map((pattern) => pattern.split('*'));
  const paths = ignore().add([...ignorePaths, ...excluded].map((pattern) => pattern.replace(/^\.\//, '/')));
  return {
    lists,
    ignoresUrl: (url) => urls.some((pieces) => matches(url, pieces)),
    ignoresPath(given, isFolder) {
      const name = relative('', given)
        .split(sep)
        .filter((piece) => !/^(?:\.\.|\w:)$/.test(piece))
        .join('/');
      return name !== '' && paths.ignores(isFolder ? `${name}/` : name);
    },
  };
}
