import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createJudge } from '../../src/verdict/judge';
import { readData, readSenders, type Data } from '../train/data';
import { loadTables } from '../train/files';
import { TEST, VALIDATION } from '../train/splits';
import { CASE_FILES, measureCases } from './cases';
import { measureConformance } from './conformance';
import { corpusFigures } from './corpus';
import {
  byFinding,
  falseAlarmsOf,
  inPercent,
  isMet,
  missesOf,
  percentOf,
  rowOf,
  targetOf,
  type Figure,
} from './figure';
import { FILE_FOLDERS, measureFiles } from './files';
import { browserFigures } from './in-browser';
import { pageFigures } from './pages';
import { declineOf, readRecord, recordOf, writeRecord, type RecordedFigure } from './record';
import { senderFigures } from './senders';
import { heldOutFigures, laterReportFigures } from './unseen';
import { brandVariantFigures, popularVariantFigures } from './variants';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    check: { type: 'boolean', default: false },
    record: { type: 'boolean', default: false },
    only: { type: 'string' },
    misses: { type: 'string', default: '0' },
    'false-alarms': { type: 'string', default: '0' },
  },
});

const [folder = ''] = positionals;
if (!existsSync(folder)) {
  if (folder) console.error(`There is no folder ${folder}.`);
  console.error(
    'Usage: npm run measure -- DIR [--check | --record] [--only PART,…] [--misses N] [--false-alarms N]',
  );
  process.exit(2);
}

const tables = await loadTables();
const judge = createJudge(tables);
let read: Data | undefined;
const data = (): Data => (read ??= readData(folder));
const record = readRecord();
const results = { figures: {} as Record<string, RecordedFigure>, cases: {} as Record<string, number> };
const missed: string[] = [];
const declines: string[] = [];

function print(title: string, figures: Iterable<Figure>): void {
  console.log(`\n${title}`);
  for (const figure of figures) {
    const { name, target } = figure;
    console.log(`  ${rowOf(figure)}`);
    if (targetOf(figure)) {
      results.figures[name] = recordOf(figure);
      if (!isMet(figure))
        missed.push(`${name}: ${inPercent(percentOf(figure))}, against ${targetOf(figure)}`);
      const decline = declineOf(figure, record.figures[name]);
      if (decline) declines.push(decline);
    }
    const samples =
      target.most || figure.isHonest
        ? falseAlarmsOf(figure, Number(values['false-alarms']))
        : missesOf(figure, Number(values.misses));
    if (samples.length > 0) console.log([`    ${byFinding(figure)}`, ...samples].join('\n    > '));
  }
}

function countCases(file: string, { right, wrong }: { right: number; wrong: number }): void {
  const before = record.cases[file] ?? 0;
  results.cases[file] = right;
  if (wrong > 0) missed.push(`${file}: ${wrong} wrong`);
  if (right < before) declines.push(`${file} has ${right} right, and had ${before}`);
}

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  conformance: () => measureConformance(folder, judge),
  async cases() {
    for (const file of CASE_FILES) countCases(file, measureCases(join(folder, file), judge));
    for (const name of FILE_FOLDERS) countCases(name, await measureFiles(join(folder, name), judge));
  },
  corpus: () => print('The corpus, as shipped', corpusFigures(folder, judge)),
  pages: () => print('Real pages that the fit never saw', pageFigures(data(), tables)),
  browser: async () =>
    print('Real pages, in Chromium with the built extension', await browserFigures(folder, data(), judge)),
  senders: () => print('Senders of mail', senderFigures(readSenders(folder), judge)),
  generated() {
    print('Generated imitations of the protected names', brandVariantFigures(tables, judge));
    print('Generated imitations of other sites', popularVariantFigures(data(), tables, judge));
  },
  honest: () => print('Honest sites that training never saw, as shipped', heldOutFigures(data(), tables)),
  later: () =>
    print('The test months, trained only on earlier reports', laterReportFigures(data(), tables, TEST)),
  validation: () =>
    print(
      'The validation months, trained only on earlier reports',
      laterReportFigures(data(), tables, VALIDATION),
    ),
};

// The validation split is for choosing between changes, and has no target.
for (const name of values.only?.split(',') ?? Object.keys(PARTS).filter((name) => name !== 'validation')) {
  const part = PARTS[name];
  if (!part) {
    console.error(`There is no part called ${name}. The parts are ${Object.keys(PARTS).join(', ')}.`);
    process.exit(2);
  }
  await part();
}

function printList(heading: string, items: readonly string[], ifNone: string): void {
  console.log(`\n${items.length > 0 ? [heading, ...items].join('\n  ') : ifNone}`);
}

printList('Missed targets:', missed, 'No target that was measured is missed.');
if (values.record) writeRecord(results);
else if (values.check) {
  printList(
    'Worse than committed:',
    declines,
    'No figure is worse than the committed one by more than its noise.',
  );
  if (declines.length > 0) process.exitCode = 1;
}
