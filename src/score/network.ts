import type { Network } from '../knowledge/tables';

export const UNITS = 16;

/** Kept between calls, since making a typed array costs as much as the sums do. */
const SUMS = new Float64Array(UNITS);

/**
 * One hidden layer of rectified linear units, then a weighted sum of those. `sums` is left holding each unit's
 * input, which training needs.
 */
export function runNetwork(
  { hidden, output }: Pick<Network, 'hidden' | 'output'>,
  inputs: ArrayLike<number>,
  sums = SUMS,
): number {
  for (let unit = 0; unit < UNITS; unit++) sums[unit] = hidden[inputs.length * UNITS + unit] ?? 0;
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input] ?? 0;
    // Most names hold no brand, so half of the inputs are 0.
    if (value === 0) continue;
    for (let unit = 0; unit < UNITS; unit++)
      sums[unit] = (sums[unit] ?? 0) + value * (hidden[input * UNITS + unit] ?? 0);
  }
  let result = output[UNITS] ?? 0;
  for (let unit = 0; unit < UNITS; unit++) result += Math.max(0, sums[unit] ?? 0) * (output[unit] ?? 0);
  return result;
}
