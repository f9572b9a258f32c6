import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createJudge } from '../../src/verdict/judge';
import { readData, type Data } from '../train/data';
import { loadTables } from '../train/files';
import { train } from '../train/train';
import { measureCases } from './cases';
import { measureConformance } from './conformance';
import { corpusFigures } from './corpus';
import { byFinding, isMet, rowOf, samplesOf, type Figure } from './figure';
import { beforeTestMonths, heldOutFigures, laterReportFigures } from './unseen';
import { brandVariantFigures, popularVariantFigures } from './variants';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    check: { type: 'boolean', default: false },
    only: { type: 'string' },
    misses: { type: 'string', default: '0' },
    'false-alarms': { type: 'string', default: '0' },
    skip: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
  },
});

const [folder = ''] = positionals;
if (!existsSync(folder)) {
  if (folder) console.error(`There is no folder ${folder}.`);
  console.error(
    'Usage: npm run measure -- DIR [--check] [--only PART,…] [--misses N] [--false-alarms N] [--skip N] [--seed N]',
  );
  process.exit(2);
}

const tables = await loadTables();
const judge = createJudge(tables);
const seed = Number(values.seed);
let read: Data | undefined;
const data = (): Data => (read ??= readData(folder));
const missed: string[] = [];

function print(title: string, figures: Iterable<Figure>): void {
  console.log(`\n${title}`);
  for (const figure of figures) {
    console.log(`  ${rowOf(figure)}`);
    if (!isMet(figure)) missed.push(figure.name);
    const { least, most } = figure.target;
    const count = Number(most ? values['false-alarms'] : least ? values.misses : 0);
    if (count === 0) continue;
    console.log(`    ${byFinding(figure)}`);
    for (const sample of samplesOf(figure, most !== undefined, Number(values.skip), count))
      console.log(`    > ${sample}`);
  }
}

const PARTS: Readonly<Record<string, () => void>> = {
  conformance: () => measureConformance(folder, judge),
  cases: () => void (measureCases(folder, judge) || missed.push('cases.jsonl')),
  corpus: () => print('The corpus, as shipped', corpusFigures(folder, judge)),
  generated() {
    print(`Generated imitations of the protected names (seed ${seed})`, brandVariantFigures(judge, seed));
    print('Generated imitations of other sites', popularVariantFigures(data(), tables, judge, seed));
  },
  honest: () => print('Honest sites that training never saw, as shipped', heldOutFigures(data(), tables)),
  later() {
    const earlier = train(beforeTestMonths(data()));
    print('Trained only on reports from before July 2025', [
      ...laterReportFigures(data(), earlier),
      ...heldOutFigures(data(), earlier),
    ]);
  },
};

for (const name of values.only?.split(',') ?? Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) {
    console.error(`There is no part called ${name}. The parts are ${Object.keys(PARTS).join(', ')}.`);
    process.exit(2);
  }
  part();
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target is met.');
if (values.check && missed.length > 0) process.exitCode = 1;
