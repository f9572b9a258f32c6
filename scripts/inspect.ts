import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { readLine } from '../src/expand/line';
import { maskPasswords } from '../src/unwrap/passwords';
import { splitUrl } from '../src/url/parts';
import { createJudge } from '../src/verdict/judge';
import { report } from '../src/verdict/report';
import { sentencesFor } from '../src/verdict/sentences';
import { loadEnglish } from './english';

const judge = createJudge();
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
    return { href: maskPasswords(line.replaceAll('\\/', '//')), ...blank, error: read.error };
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

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit(0));

const given = process.argv.slice(2);
for await (const line of given.length > 0
  ? given
  : createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (line.trim() && !process.stdout.write(`${JSON.stringify(inspect(line))}\n`))
    await once(process.stdout, 'drain');
}
