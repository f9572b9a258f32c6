import type { Network } from '../../src/knowledge/tables';
import { runNetwork, UNITS } from '../../src/score/network';
import { pseudoRandom } from './data';
import { logistic } from './fit-sparse';

export interface NetworkRow {
  readonly inputs: Float32Array;
  readonly reported: boolean;
  readonly weight: number;
}

const PASSES = 4;
const BATCH = 256;
const RATE = 0.01;
/** Adam's usual decay rates. */
const [MOMENTUM, SMOOTHING] = [0.9, 0.999];

/** Gives a function that applies the summed gradients to the weights, by Adam, and clears them. */
function adam(weights: Float32Array, gradients: Float64Array): (rate: number) => void {
  const [means, squares] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  return (rate) => {
    gradients.forEach((gradient, at) => {
      means[at] = MOMENTUM * means[at]! + (1 - MOMENTUM) * gradient;
      squares[at] = SMOOTHING * squares[at]! + (1 - SMOOTHING) * gradient * gradient;
      weights[at]! -= (rate * means[at]) / (Math.sqrt(squares[at]) + 1e-6);
    });
    gradients.fill(0);
  };
}

/**
 * Fits the network by minimising log loss. `centre` is subtracted from the inputs, and later folded into the biases.
 */
export function fitNetwork(
  rows: readonly NetworkRow[],
  centre: readonly number[],
  seed: number,
): Pick<Network, 'hidden' | 'output'> {
  const width = centre.length + 1;
  const drawn = (purpose: string, length: number): Float32Array =>
    Float32Array.from({ length }, (_, at) => (pseudoRandom(`${purpose} ${seed}`, at) - 0.5) / 2);
  const network = { hidden: drawn('hidden', UNITS * width), output: drawn('output', UNITS + 1) };
  const { hidden, output } = network;
  const [hiddenGradients, outputGradients] = [
    new Float64Array(hidden.length),
    new Float64Array(output.length),
  ];
  const steps = [adam(hidden, hiddenGradients), adam(output, outputGradients)];
  const inputs = new Float64Array(centre.length);
  const units = new Float64Array(UNITS);

  for (let seen = 0; seen < PASSES * rows.length; seen++) {
    const row = rows[seen % rows.length]!;
    for (let at = 0; at < inputs.length; at++) inputs[at] = row.inputs[at]! - centre[at]!;
    const error = row.weight * (logistic(runNetwork(network, inputs, units)) - Number(row.reported));
    outputGradients[UNITS]! += error;
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[unit]! <= 0) continue;
      outputGradients[unit]! += error * units[unit]!;
      const share = error * output[unit]!;
      for (let at = 0; at < inputs.length; at++) hiddenGradients[at * UNITS + unit]! += share * inputs[at]!;
      hiddenGradients[inputs.length * UNITS + unit]! += share;
    }
    if (seen % BATCH === BATCH - 1)
      for (const step of steps) step(RATE * (1 - seen / (PASSES * rows.length)));
  }
  for (let unit = 0; unit < UNITS; unit++)
    centre.forEach(
      (mean, at) => (hidden[centre.length * UNITS + unit]! -= hidden[at * UNITS + unit]! * mean),
    );
  return network;
}
