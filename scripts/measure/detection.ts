import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Link } from '../../src/rules/evidence';
import { isWarning } from '../../src/rules/finding';
import type { Judge } from '../../src/verdict/judge';
import type { Verdict } from '../../src/verdict/verdict';
import { share } from './share';

export interface Options {
  /** Only the files whose name holds this. */
  readonly only: string;
  /** How many misses and false alarms to list, from the tuning half. */
  readonly misses: number;
  readonly falseAlarms: number;
  /** How many of them to pass over first, for a fresh sample. */
  readonly skip: number;
}

export function readLinks(path: string): Link[] {
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) =>
      path.endsWith('.jsonl') ? (JSON.parse(line) as Link) : { href: `https://${line.trim()}/` },
    );
}

function figures(verdicts: readonly Verdict[]): string {
  const warned = verdicts.filter(({ level }) => isWarning(level)).length;
  const danger = verdicts.filter(({ level }) => level === 'danger').length;
  return `warned ${share(warned, verdicts.length)}  danger ${share(danger, verdicts.length)}`;
}

function printByRule(verdicts: readonly Verdict[]): void {
  const byRule = new Map<string, { warned: number; danger: number }>();
  for (const { level, findings } of verdicts.filter((verdict) => isWarning(verdict.level))) {
    const id = findings[0]?.id ?? '';
    const { warned = 0, danger = 0 } = byRule.get(id) ?? {};
    byRule.set(id, { warned: warned + 1, danger: danger + Number(level === 'danger') });
  }
  for (const [id, { warned, danger }] of [...byRule].sort(
    ([, one], [, other]) => other.warned - one.warned,
  )) {
    console.log(
      `    ${id.padEnd(24)}warned ${share(warned, verdicts.length)}  danger ${share(danger, verdicts.length)}`,
    );
  }
}

function printSample(
  links: readonly Link[],
  verdicts: readonly Verdict[],
  warned: boolean,
  skip: number,
  count: number,
): void {
  const sample = verdicts.flatMap((verdict, at) =>
    isWarning(verdict.level) === warned ? { verdict, link: links[at] } : [],
  );
  for (const { link, verdict } of sample.slice(skip, skip + count)) {
    const [finding] = verdict.findings;
    const cause =
      warned && finding
        ? `  ${finding.level} ${finding.id} ${'imitates' in finding ? finding.imitates : ''}`
        : '';
    console.log(
      `    > ${link?.href.slice(0, 150)}${link?.text ? ` "${link.text.slice(0, 80)}"` : ''}${cause}`,
    );
  }
}

/** Prints the share warned in each corpus file. Rules are tuned on the first half, so the second shows overfitting. */
export function measureDetection(
  folder: string,
  judge: Judge,
  { only, misses, falseAlarms, skip }: Options,
): void {
  const corpus = join(folder, 'corpus');
  const names = existsSync(corpus) ? readdirSync(corpus) : [];
  for (const name of names.filter((file) => /\.(?:txt|jsonl)$/.test(file) && file.includes(only))) {
    const links = readLinks(join(corpus, name));
    const verdicts = links.map(judge);
    const half = Math.ceil(links.length / 2);
    console.log(`\n${name} (${links.length})`);
    console.log(`  ${'all'.padEnd(26)}${figures(verdicts)}`);
    console.log(`  ${'first half'.padEnd(26)}${figures(verdicts.slice(0, half))}`);
    console.log(`  ${'second half'.padEnd(26)}${figures(verdicts.slice(half))}`);
    printByRule(verdicts);
    const reported = name.startsWith('reported');
    printSample(links, verdicts.slice(0, half), !reported, skip, reported ? misses : falseAlarms);
  }
}
