import { once } from 'node:events';
import { readLine } from '../src/expand/line';
import { maskPasswords } from '../src/unwrap/passwords';
import { readAddress } from '../src/url/address';
import { splitUrl } from '../src/url/parts';
import { createJudge } from '../src/verdict/judge';
import { report } from '../src/verdict/report';
import { sentencesFor } from '../src/verdict/sentences';
import { loadEnglish } from './english';

const judge = createJudge();
const translate = await loadEnglish();

/** Any quoted run of a broken line may be a URL, with or without its scheme. */
function maskLine(line: string): string {
  return maskPasswords(line).replace(/[^"]+/g, (run) => maskPasswords(run, readAddress(run).setting));
}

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
    return { href: maskLine(line), ...blank, error: read.error };
  }
  const verdict = judge(read.link);
  const sentences = verdict.findings.map((finding) => sentencesFor(finding, translate));
  const result = report(read.link, verdict);
  return {
    ...result,
    findings: result.findings.map((finding, at) => ({ ...finding, ...sentences[at] })),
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

const given = process.argv.slice(2);
for await (const line of given.length > 0 ? given : inputLines()) {
  if (line.trim() && !process.stdout.write(`${JSON.stringify(inspect(line))}\n`))
    await once(process.stdout, 'drain');
}
