import { expect, it } from 'vitest';
import { figureOf, isMet, linkTo } from '../../scripts/measure/figure';
import { declineOf } from '../../scripts/measure/record';
import { isIn, TEST, trainingReports, VALIDATION } from '../../scripts/train/splits';
import { createJudge } from '../../src/verdict/judge';
import { tables } from './tables';

const judge = createJudge(tables);
/** Of 400 links, this many are dangers. */
const figureWith = (dangers, target) =>
  figureOf(
    'Links',
    Array.from({ length: 400 }, (_, at) => linkTo(at < dangers ? 'netf1ix.com' : 'netflix.com')),
    judge,
    target,
  );

it.each([
  [{ most: 50 }, true],
  [{ most: 49 }, false],
  [{ least: 51 }, false],
  [{ mostDanger: 0 }, false],
])('holds one danger in two links against the target %j', (target, met) => {
  expect(isMet(figureWith(200, target))).toBe(met);
});

// Two standard errors of 50% in 400 are five points.
it.each([
  [184, { least: 90 }, {}, null],
  [176, { least: 10 }, {}, 'Links is 44.0%, and was 50.0%'],
  [176, { least: 10 }, { spread: 7 }, null],
  [300, { least: 10 }, {}, null],
  [216, { most: 10 }, {}, null],
  [224, { most: 90 }, {}, 'Links is 56.0%, and was 50.0%'],
  [201, { most: 90, mostDanger: 0 }, {}, 'Links has 201 dangers, and had 200'],
])('holds %i of 400 with the target %j against a committed 50%% %j', (dangers, target, more, decline) => {
  expect(declineOf(figureWith(dangers, target), { percent: 50, dangers: 200, ...more })).toBe(decline);
});

it('keeps the reports of the test out of validation, and those of both out of their training', () => {
  const reports = ['jpcert', 'phishing.database', 'tweetfeed'].flatMap((source) =>
    Array.from({ length: 36 }, (_, at) => ({
      source,
      month: new Date(Date.UTC(2024, at)).toISOString().slice(0, 7),
    })),
  );
  const [test, validation] = [TEST, VALIDATION].map((split) => ({
    trained: trainingReports(split, reports),
    judged: reports.filter((report) => split.periods.some((period) => isIn(period, report))),
  }));
  expect([test.judged.length, validation.judged.length]).toEqual([10, 14]);
  for (const [one, other] of [
    [test.judged, test.trained],
    [test.judged, validation.judged],
    [test.judged, validation.trained],
    [validation.judged, validation.trained],
  ])
    expect(one.filter((report) => other.includes(report))).toEqual([]);
});
