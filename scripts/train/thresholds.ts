import { groupBy } from './data';
import { isReal, type Kind } from './example-kinds';

export interface Scored {
  /** Infinite if a fixed rule warns. */
  readonly score: number;
  readonly kind: Kind;
  readonly suffix: string;
  readonly isHosted: boolean;
}

/** The share of each kind of honest site that may warn. The ceilings in docs/figures.md are a little higher, to leave room for chance. */
const BUDGETS: Partial<Record<Kind, number>> = {
  'little-known': 0.0012,
  blogs: 0.00045,
  china: 0.00048,
  projects: 0.0022,
};
/** Likewise for the honest names under any one suffix or hosting service. */
const SUFFIX_BUDGET = 0.009;
/** Fewer names than this show nothing about a suffix. */
const FEWEST_NAMES = 100;
/** With this many real honest sites, a suffix needs no moved names to stand in for them. */
const ENOUGH_REAL = 300;

/** The score that only this share of the rows reach. */
function topOf(rows: readonly Scored[], share: number): number {
  return (
    Float64Array.from(rows, ({ score }) => score)
      .sort()
      .at(-1 - Math.floor(share * rows.length)) ?? -Infinity
  );
}

/** The lowest threshold that keeps every budget. */
function lowestFor(rows: readonly Scored[]): number {
  return Math.max(
    ...Array.from(
      groupBy(rows, ({ kind }) => kind),
      ([kind, some]) => topOf(some, BUDGETS[kind] ?? 1),
    ),
  );
}

/** The row with its outcome at this threshold settled. */
function settled(row: Scored, threshold: number): Scored {
  return { ...row, score: row.score > threshold ? Infinity : -Infinity };
}

export interface Thresholds {
  readonly threshold: number;
  /** By suffix, how much higher or lower it is there. */
  readonly handicaps: ReadonlyMap<string, number>;
}

/**
 * One threshold keeps every budget, and a suffix whose honest names score high gets a higher one. That threshold
 * is mostly set by the budgets for registered names, so hosting services with enough names get one of their own,
 * which uses what is left of the other budgets.
 */
export function thresholdsFor(honest: readonly Scored[]): Thresholds {
  const rows = honest.filter(({ kind }) => kind in BUDGETS || kind.startsWith('moved'));
  const floors = new Map<string, number>();
  for (const [suffix, all] of groupBy(rows, ({ suffix }) => suffix)) {
    const real = all.filter(({ kind }) => isReal(kind));
    const names = (real.length >= ENOUGH_REAL ? real : all).filter(({ score }) => score < Infinity);
    if (names.length >= FEWEST_NAMES) floors.set(suffix, topOf(names, SUFFIX_BUDGET));
  }
  const floorOf = (suffix: string): number => floors.get(suffix) ?? -Infinity;
  const overFloor = rows.map((row) => (row.score > floorOf(row.suffix) ? row : settled(row, Infinity)));
  const threshold = lowestFor(overFloor);
  const services = new Set(
    rows.flatMap(({ suffix, isHosted }) => (isHosted && floors.has(suffix) ? suffix : [])),
  );
  const hosted = lowestFor(
    overFloor.map((row) => (services.has(row.suffix) ? row : settled(row, threshold))),
  );
  const handicapOf = (suffix: string): number =>
    Math.max(floorOf(suffix), services.has(suffix) ? hosted : threshold) - threshold;
  return { threshold, handicaps: new Map(rows.map(({ suffix }) => [suffix, handicapOf(suffix)])) };
}
