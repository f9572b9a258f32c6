import { parseArgs } from 'node:util';
import { hasScheme } from '../input/addresses';
import { cleanPasted } from '../input/clean';
import type { Translate } from '../verdict/sentences';

const FORMATS = ['text', 'json', 'github'] as const;

export interface Options {
  readonly urls: readonly string[];
  readonly paths: readonly string[];
  readonly base: string | undefined;
  readonly failOn: 'caution' | 'danger' | undefined;
  readonly format: (typeof FORMATS)[number] | undefined;
  /** The path of a file of settings. */
  readonly settings: string | undefined;
  readonly excluded: readonly string[];
  readonly explain: boolean;
  readonly help: boolean;
  readonly version: boolean;
}

const FLAG = { type: 'boolean', default: false } as const;
const OPTIONS = {
  file: { type: 'string', multiple: true },
  base: { type: 'string' },
  'fail-on': { type: 'string' },
  format: { type: 'string' },
  settings: { type: 'string' },
  exclude: { type: 'string', multiple: true },
  json: FLAG,
  explain: FLAG,
  help: { ...FLAG, short: 'h' },
  version: FLAG,
} as const;
const SYNTAX = { options: OPTIONS, allowPositionals: true, tokens: true } as const;

function parse(args: string[], translate: Translate): ReturnType<typeof parseArgs<typeof SYNTAX>> {
  try {
    return parseArgs({ ...SYNTAX, args });
  } catch (cause) {
    // The parser names the option only in its English message.
    const [option = ''] = /(?<=')-[^\s']*/.exec(String(cause)) ?? [];
    throw new Error(translate('command.bad-option', { option }), { cause });
  }
}

/** `README.md` could be a site too, so among files only a whole URL or a line of JSON is none. */
const isUrl = (argument: string): boolean =>
  /^\{\s*"/.test(argument) || hasScheme(cleanPasted(argument).href);

/** Parses the command line. Throws an error that names the cause if an argument is wrong. */
export function readArguments(args: string[], translate: Translate): Options {
  const { values, tokens } = parse(args, translate);
  const { base, 'fail-on': failOn, settings, exclude: excluded = [], json, explain, help, version } = values;
  const asked = explain ? 'json' : (values.format ?? (json ? 'json' : undefined));
  const format = FORMATS.find((name) => name === asked);
  if (format !== asked) throw new Error(translate('command.bad-format'));
  if (failOn !== undefined && failOn !== 'caution' && failOn !== 'danger')
    throw new Error(translate('command.bad-level'));
  if (base !== undefined && !/^https?:$/.test(URL.parse(base)?.protocol ?? ''))
    throw new Error(translate('command.bad-base'));
  const [urls, paths]: [string[], string[]] = [[], []];
  let isAmongFiles = false;
  for (const token of tokens) {
    // A shell makes `--file *.eml` into one `--file` and many names.
    if (token.kind === 'positional') (isAmongFiles && !isUrl(token.value) ? paths : urls).push(token.value);
    else isAmongFiles = token.kind === 'option' && token.name === 'file';
    if (token.kind === 'option' && token.name === 'file') paths.push(token.value);
  }
  return { urls, paths, base, failOn, format, settings, excluded, explain, help, version };
}
