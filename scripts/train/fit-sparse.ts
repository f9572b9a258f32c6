import { bucketOf, BUCKETS, groupOf, FEATURE_GROUPS } from '../../src/score/sparse-features';

export interface SparseRow {
  readonly sparse: Int32Array;
  readonly reported: boolean;
  readonly weight: number;
  readonly fold: number;
}

export const FOLDS = 4;
const PASSES = 2;
const RATE = 0.15;
/** Added to a bucket's squared gradients, so that a sparse feature seen once moves little. */
const DAMPING = 1;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * Fits logistic regressions by AdaGrad, each with one fold left out. Returns their mean weights, and a function that
 * gives a row's sums by feature group from the model that never saw that row. The network is trained on these
 * out-of-fold sums, so it learns how far to trust them on new names.
 */
export function fitSparse(rows: readonly SparseRow[]): {
  weights: Float32Array;
  unseenSums: (row: SparseRow) => number[];
} {
  // A bucket's weights and squared gradients lie together, so one fetch from memory serves all the folds.
  const STRIDE = 2 * FOLDS;
  const state = new Float32Array(BUCKETS * STRIDE);
  const gradients = new Float64Array(FOLDS);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { sparse, reported, weight, fold: blind } of rows) {
      for (let fold = 0; fold < FOLDS; fold++) {
        let sum = 0;
        if (fold !== blind)
          for (let at = 0; at < sparse.length; at++) sum += state[bucketOf(sparse[at]!) * STRIDE + fold]!;
        gradients[fold] = fold === blind ? 0 : weight * (logistic(sum) - Number(reported));
      }
      for (let at = 0; at < sparse.length; at++) {
        for (let fold = 0, cell = bucketOf(sparse[at]!) * STRIDE; fold < FOLDS; fold++, cell++) {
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
    unseenSums({ sparse, fold }) {
      const sums = FEATURE_GROUPS.map(() => 0);
      for (const feature of sparse) sums[groupOf(feature)]! += state[bucketOf(feature) * STRIDE + fold]!;
      return sums;
    },
  };
}
