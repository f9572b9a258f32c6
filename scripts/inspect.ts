import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { readInspectLine } from '../src/input/inspect-line';
import { LIMITS } from '../src/input/limits';
import { rowsOf } from '../src/input/rows';
import { sentenceOn, whyNotRead } from '../src/input/sentences';
import { undecoded } from '../src/rules/limit/not-checked';
import type { Link } from '../src/url/link';
import { maskSecrets } from '../src/unwrap/secrets';
import { splitUrl } from '../src/url/parts';
import { createExplainer } from '../src/verdict/explanation';
import { createJudge } from '../src/verdict/judge';
import { printable } from '../src/verdict/printable';
import { sentencesFor } from '../src/verdict/sentences';
import { loadLocale } from './locale';
import { loadTables } from './train/files';

function fail(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}

function readArguments(): { explains: boolean; file: string | undefined; urls: string[] } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { explain: { type: 'boolean' }, file: { type: 'string' } },
    });
    return { explains: values.explain === true, file: values.file, urls: positionals };
  } catch (error) {
    return fail(error);
  }
}

const { explains, file, urls } = readArguments();
const tables = await loadTables().catch((error: Error) => fail(`Not checked. ${error.message}`));
const judge = createJudge(tables);
const explain = explains ? createExplainer(tables) : null;
const translate = await loadLocale('en');

function resultFor(link: Link, verdict = judge(link)): object {
  const sentences = verdict.findings.map((finding) => sentencesFor(finding, translate, link.role === 'page'));
  const result = printable(link, verdict);
  return {
    ...result,
    findings: result.findings.map((finding, at) => ({ ...finding, ...sentences[at] })),
    ...(explain && { explanation: verdict.site && explain(verdict.site) }),
    ...(verdict.address.url ? {} : { error: translate(`finding.invalid.${verdict.address.reason}`) }),
    ...(undecoded(link) && { error: translate('finding.not-checked.encoding') }),
  };
}

function inspect(line: string): object {
  const read = readInspectLine(line);
  if ('error' in read) {
    const blank = {
      url: null,
      hops: [],
      site: null,
      level: 'none',
      findings: [],
      parts: splitUrl(line),
      query: [],
    };
    return { href: maskSecrets(line), ...blank, error: read.error };
  }
  return resultFor(read.link);
}

/** From Node 24, `readline` also ends a line at U+2028, which JSON leaves unescaped inside a string. */
async function* inputLines(): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split(/[\r\n]/);
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit(0));

async function print(result: object): Promise<void> {
  if (!process.stdout.write(`${JSON.stringify(result)}\n`)) await once(process.stdout, 'drain');
}

async function inspectFile(path: string): Promise<void> {
  const [{ readInput }, { PICTURE_TOOLS }] = await Promise.all([
    import('../src/input/read'),
    import('./pixels'),
  ]);
  const isTooLarge = (await stat(path)).size > LIMITS.megabytes * 1e6;
  const contents = isTooLarge
    ? ({ refused: 'megabytes' } as const)
    : await readInput([{ content: await readFile(path) }], PICTURE_TOOLS);
  if ('refused' in contents) return fail(`${path}: ${whyNotRead(contents.refused, translate)}`);
  for (const { link, verdict, place, wrapped, isDoubtful } of rowsOf(contents.links, judge)) {
    const [text, base] = [link.text, link.base].map((value) => (value ? maskSecrets(value) : undefined));
    await print({ ...resultFor(link, verdict), text, base, place, wrapped, doubtful: isDoubtful });
  }
  for (const unread of contents.unread) console.error(sentenceOn(unread, translate));
}

if (file !== undefined) await inspectFile(file).catch(fail);
if (file === undefined || urls.length > 0)
  for await (const line of urls.length > 0 ? urls : inputLines()) if (line.trim()) await print(inspect(line));
