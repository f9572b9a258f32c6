export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? NaN;
}

/** Takes each measurement in turn, several times over, so that a busy moment weighs on all alike. Gives their medians. */
export async function interleaved<const Runs extends readonly (() => number | Promise<number>)[]>(
  rounds: number,
  runs: Runs,
): Promise<{ [At in keyof Runs]: number }> {
  const results = runs.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, run] of runs.entries()) results[at]?.push(await run());
  return results.map(median) as { [At in keyof Runs]: number };
}

const rounded = (value: number): string => String(Number(value.toPrecision(3)));

interface Figure {
  readonly name: string;
  readonly ours: number;
  readonly baseline: number;
  readonly unit: string;
  /** The greatest ratio that meets the target. */
  readonly most: number;
}

export function print({ name, ours, baseline, unit, most }: Figure): void {
  const ratio = ours / baseline;
  const cells = [
    name.padEnd(58),
    `${rounded(ours)} ${unit}`.padStart(12),
    `${rounded(baseline)} ${unit}`.padStart(12),
    `${rounded(ratio)}x`.padStart(9),
    `${rounded(most)}x`.padStart(8),
  ];
  console.log(`${cells.join('')}  ${ratio <= most ? 'met' : 'MISSED'}`);
}

/** Milliseconds with Whereto, with an empty content script, and with no extension. */
export type Costs = Readonly<Record<'ours' | 'floor' | 'plain', number>>;

export function printCosts(name: string, costs: Costs, most: number): void {
  print({
    name: `${name}, against the floor`,
    ours: costs.ours,
    baseline: costs.floor,
    unit: 'ms',
    most,
  });
  console.log(
    `  The floor takes ${rounded(costs.floor)} ms, or ${rounded(costs.floor / costs.plain)}x no extension.`,
  );
}

export function printHeading(): void {
  console.log(
    `${'Measure'.padEnd(58)}${'Whereto'.padStart(12)}${'Baseline'.padStart(12)}${'Ratio'.padStart(9)}${'At most'.padStart(8)}`,
  );
}
