// The committed figures, which `measure --check` compares new results with.
import { readFileSync, writeFileSync } from 'node:fs';
import { dangersIn, inPercent, percentOf, sizeOf, type Figure } from './figure';

const RECORD_FILE = 'scripts/measure/record.json';

export interface RecordedFigure {
  readonly percent: number;
  readonly dangers: number;
  /** How far apart the fits were, if there were several. */
  readonly spread?: number;
}

export interface Results {
  readonly figures: Readonly<Record<string, RecordedFigure>>;
  /** How many cases of each file are right. */
  readonly cases: Readonly<Record<string, number>>;
}

export function readRecord(): Results {
  return JSON.parse(readFileSync(RECORD_FILE, 'utf8')) as Results;
}

/** Keeps what was not measured this time. */
export function writeRecord({ figures, cases }: Results): void {
  const old = readRecord();
  const record = { figures: { ...old.figures, ...figures }, cases: { ...old.cases, ...cases } };
  writeFileSync(RECORD_FILE, `${JSON.stringify(record, null, 2)}\n`);
}

const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export function recordOf(figure: Figure): RecordedFigure {
  const { fits } = figure;
  return {
    percent: rounded(percentOf(figure)),
    dangers: dangersIn(figure),
    ...(fits && { spread: rounded(Math.max(...fits) - Math.min(...fits)) }),
  };
}

/** In percentage points: two standard errors of a count of this size, or the spread between fits if that is more. */
function noiseOf({ percent, spread = 0 }: RecordedFigure, size: number): number {
  return Math.max(spread, 2 * Math.sqrt((percent * (100 - percent)) / size));
}

/** Says how a figure is worse than the committed one by more than its noise. Null if it isn't. */
export function declineOf(figure: Figure, recorded: RecordedFigure | undefined): string | null {
  const { name, target } = figure;
  if (!recorded) return `${name} has no committed figure`;
  if (target.mostDanger !== undefined && dangersIn(figure) > recorded.dangers)
    return `${name} has ${dangersIn(figure)} dangers, and had ${recorded.dangers}`;
  const percent = percentOf(figure);
  const worseBy = target.most === undefined ? recorded.percent - percent : percent - recorded.percent;
  return worseBy <= noiseOf(recorded, sizeOf(figure))
    ? null
    : `${name} is ${inPercent(percent)}, and was ${inPercent(recorded.percent)}`;
}
