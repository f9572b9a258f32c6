import { groupBy } from './data';
import { isReal, type Kind } from './example';

export interface Scored {
  /** Infinite if a fixed rule warns. */
  readonly score: number;
  readonly kind: Kind;
  readonly suffix: string;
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

/** The lowest threshold that keeps every budget, and how much higher it must be under the suffixes that would exceed theirs. */
export function thresholdsFor(honest: readonly Scored[]): {
  threshold: number;
  handicaps: Map<string, number>;
} {
  const floors = new Map<string, number>();
  const rows = honest.filter(({ kind }) => kind in BUDGETS || kind.startsWith('moved'));
  for (const [suffix, all] of groupBy(rows, ({ suffix }) => suffix)) {
    const real = all.filter(({ kind }) => isReal(kind));
    const names = real.length >= ENOUGH_REAL ? real : all;
    floors.set(
      suffix,
      names.length >= FEWEST_NAMES
        ? topOf(
            names.filter(({ score }) => score < Infinity),
            SUFFIX_BUDGET,
          )
        : -Infinity,
    );
  }
  const overFloor = rows.map((row) =>
    row.score > (floors.get(row.suffix) ?? 0) ? row : { ...row, score: -Infinity },
  );
  const tops = [...groupBy(overFloor, ({ kind }) => kind)].map(([kind, rows]) =>
    topOf(rows, BUDGETS[kind] ?? 1),
  );
  const threshold = Math.max(...tops);
  return {
    threshold,
    handicaps: new Map(Array.from(floors, ([suffix, floor]) => [suffix, Math.max(0, floor - threshold)])),
  };
}
