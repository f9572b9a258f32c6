import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { readLine } from '../src/input/line';
import { maskSecrets } from '../src/unwrap/secrets';
import { splitUrl } from '../src/url/parts';
import { createExplainer } from '../src/verdict/explanation';
import { createJudge } from '../src/verdict/judge';
import { report } from '../src/verdict/report';
import { sentencesFor } from '../src/verdict/sentences';
import { loadEnglish } from './english';
import { loadTables } from './train/files';

function fail(error: unknown): never {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}

function readArguments(): { explains: boolean; urls: string[] } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { explain: { type: 'boolean' } },
    });
    return { explains: values.explain === true, urls: positionals };
  } catch (error) {
    return fail(error);
  }
}

const { explains, urls } = readArguments();
const tables = await loadTables().catch((error: Error) => fail(`Not checked. ${error.message}`));
const judge = createJudge(tables);
const explain = explains ? createExplainer(tables) : null;
const translate = await loadEnglish();

function inspect(line: string): object {
  const read = readLine(line);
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
  const verdict = judge(read.link);
  const sentences = verdict.findings.map((finding) => sentencesFor(finding, translate));
  const result = report(read.link, verdict);
  return {
    ...result,
    findings: result.findings.map((finding, at) => ({ ...finding, ...sentences[at] })),
    ...(explain && { explanation: verdict.site && explain(verdict.site) }),
    ...(verdict.address.url ? {} : { error: translate(`finding.invalid.${verdict.address.reason}`) }),
  };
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

for await (const line of urls.length > 0 ? urls : inputLines()) {
  if (line.trim() && !process.stdout.write(`${JSON.stringify(inspect(line))}\n`))
    await once(process.stdout, 'drain');
}
