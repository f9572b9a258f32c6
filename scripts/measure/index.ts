import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createJudge } from '../../src/verdict/judge';
import { measureCases } from './cases';
import { measureConformance } from './conformance';
import { measureDetection } from './detection';
import { measureVariants } from './variants';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    misses: { type: 'string', default: '0' },
    'false-alarms': { type: 'string', default: '0' },
    skip: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
  },
});

const [folder] = positionals;
if (folder === undefined || !existsSync(folder)) {
  if (folder !== undefined) console.error(`There is no folder ${folder}.`);
  console.error(
    'Usage: npm run measure -- DIR [--only NAME] [--misses N] [--false-alarms N] [--skip N] [--seed N]',
  );
  process.exit(2);
}

const judge = createJudge();
const { only } = values;
const misses = Number(values.misses);
if ('conformance'.includes(only)) measureConformance(folder, judge);
if ('cases'.includes(only)) measureCases(folder, judge);
measureDetection(folder, judge, {
  only,
  misses,
  falseAlarms: Number(values['false-alarms']),
  skip: Number(values.skip),
});
if ('generated'.includes(only)) measureVariants(judge, Number(values.seed), misses);
