import { bucketOf, BUCKETS, kindOf, PATTERN_KINDS } from '../../src/score/patterns';

export interface PatternRow {
  readonly patterns: Int32Array;
  readonly reported: boolean;
  readonly weight: number;
  readonly fold: number;
}

export const FOLDS = 4;
const PASSES = 2;
const RATE = 0.1;
/** Added to a bucket's squared gradients, so that a pattern seen once moves little. */
const DAMPING = 1;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * Fits logistic regressions by AdaGrad, each blind to one fold. Gives their mean weights, and for each row the sums by
 * kind of pattern from the one that never saw it. The network is fitted to those, and so learns how far to trust them on new names.
 */
export function fitPatterns(rows: readonly PatternRow[]): {
  weights: Float32Array;
  unseenSums: (row: PatternRow) => number[];
} {
  // A bucket's weights and squared gradients lie together, so one fetch from memory serves all the folds.
  const STRIDE = 2 * FOLDS;
  const state = new Float32Array(BUCKETS * STRIDE);
  const gradients = new Float64Array(FOLDS);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { patterns, reported, weight, fold: blind } of rows) {
      for (let fold = 0; fold < FOLDS; fold++) {
        let sum = 0;
        if (fold !== blind)
          for (let at = 0; at < patterns.length; at++) sum += state[bucketOf(patterns[at]!) * STRIDE + fold]!;
        gradients[fold] = fold === blind ? 0 : weight * (logistic(sum) - Number(reported));
      }
      for (let at = 0; at < patterns.length; at++) {
        for (let fold = 0, cell = bucketOf(patterns[at]!) * STRIDE; fold < FOLDS; fold++, cell++) {
          const gradient = gradients[fold]!;
          if (gradient !== 0)
            state[cell]! -=
              (RATE * gradient) / Math.sqrt(DAMPING + (state[cell + FOLDS]! += gradient * gradient));
        }
      }
    }
  }
  return {
    weights: Float32Array.from({ length: BUCKETS }, (_, bucket) =>
      state
        .subarray(bucket * STRIDE, bucket * STRIDE + FOLDS)
        .reduce((sum, weight) => sum + weight / FOLDS, 0),
    ),
    unseenSums({ patterns, fold }) {
      const sums = PATTERN_KINDS.map(() => 0);
      for (const pattern of patterns) sums[kindOf(pattern)]! += state[bucketOf(pattern) * STRIDE + fold]!;
      return sums;
    },
  };
}
