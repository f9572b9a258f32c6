import { groupBy } from './data';
import { isReal, type Kind } from './example-kinds';

export interface Scored {
  /** `Infinity` if a fixed rule warns, or else `-Infinity` if the name is not scored. */
  readonly score: number;
  readonly kind: Kind;
  readonly suffix: string;
  readonly isHosted: boolean;
}

/** The share of each kind of honest site that may warn. The ceilings in docs/figures.md are a little higher, to leave room for chance. */
const BUDGETS: Partial<Record<Kind, number>> = {
  'little-known': 0.00156,
  blogs: 0.00045,
  china: 0.00075,
  projects: 0.003,
};
/** Likewise for the honest names under any one suffix or hosting service. */
const SUFFIX_BUDGET = 0.015;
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

/** Fixes the row's outcome: its score becomes `Infinity` if it is over this threshold, and `-Infinity` otherwise. */
function settled(row: Scored, threshold: number): Scored {
  return { ...row, score: row.score > threshold ? Infinity : -Infinity };
}

/** By suffix, the lowest threshold that keeps its own budget. */
function floorsOf(rows: readonly Scored[]): Map<string, number> {
  const floors = new Map<string, number>();
  for (const [suffix, scored] of groupBy(
    rows.filter(({ score }) => Number.isFinite(score)),
    ({ suffix }) => suffix,
  )) {
    const real = scored.filter(({ kind }) => isReal(kind));
    const names = real.length >= ENOUGH_REAL ? real : scored;
    if (names.length >= FEWEST_NAMES) floors.set(suffix, topOf(names, SUFFIX_BUDGET));
  }
  return floors;
}

export interface Thresholds {
  readonly threshold: number;
  /** For each suffix, how far its own threshold is above or below `threshold`. */
  readonly handicaps: ReadonlyMap<string, number>;
}

/**
 * A suffix whose honest names score high gets a floor under its threshold. Hosting services with a floor share a
 * threshold of their own, which is set first: few visited sites are hosted, so there the budgets for small sites decide.
 * The threshold for all other names uses what is left of the budgets.
 */
export function thresholdsFor(honest: readonly Scored[]): Thresholds {
  const rows = honest.filter(({ kind }) => kind in BUDGETS || kind === 'moved');
  const floors = floorsOf(rows);
  const floorOf = (suffix: string): number => floors.get(suffix) ?? -Infinity;
  const overFloor = rows.map((row) => (row.score > floorOf(row.suffix) ? row : settled(row, Infinity)));
  const services = new Set(
    rows.flatMap(({ suffix, isHosted }) => (isHosted && floors.has(suffix) ? suffix : [])),
  );
  const common = lowestFor(overFloor);
  const small = overFloor.filter(({ kind }) => kind !== 'little-known');
  const hosted = lowestFor(small.map((row) => (services.has(row.suffix) ? row : settled(row, common))));
  const threshold = lowestFor(
    overFloor.map((row) => (services.has(row.suffix) ? settled(row, hosted) : row)),
  );
  const handicapOf = (suffix: string): number =>
    Math.max(floorOf(suffix), services.has(suffix) ? hosted : threshold) - threshold;
  return { threshold, handicaps: new Map(rows.map(({ suffix }) => [suffix, handicapOf(suffix)])) };
}
