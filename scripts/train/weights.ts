import { buildDirectory } from '../../src/knowledge/directory';
import { tenancyOf, identify } from '../../src/knowledge/site';
import type { Tables, Weights } from '../../src/knowledge/tables';
import { HOST_RULES } from '../../src/rules';
import { chosenName } from '../../src/name/chosen-name';
import { FEATURE_NAMES, featuresOf, type Counts } from '../../src/score/features';
import { runNetwork } from '../../src/score/network';
import { analyseName } from '../../src/name/analysis';
import { isScored, WEIGHT_STEP } from '../../src/score/score';
import { nextTriple, SURPRISE_STEP, SYMBOLS } from '../../src/score/surprise';
import { indexTokens } from '../../src/name/tokens';
import { pseudoRandom } from './data';
import { isDishonest, isReal, type Example } from './example-kinds';
import { fitNetwork } from './fit-network';
import { fitSparse, FOLDS } from './fit-sparse';
import { buildFilter } from './fuse-filter';
import { thresholdsFor } from './thresholds';

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** A suffix with fewer honest sites counts as having none, which keeps the table short. */
const FEWEST_SITES = 10;

function countsOf(examples: readonly Example[], services: Tables['services']): Counts {
  // A tenth of a count, so that a triple that was never seen is not infinitely surprising.
  const triples = new Float64Array(SYMBOLS ** 3).fill(0.1);
  const sites = new Map<string, number>();
  for (const { host, kind } of examples) {
    if (kind === 'reported' || !isReal(kind)) continue;
    const { letters, labelStart, suffix } = chosenName(host, tenancyOf(host, services));
    sites.set(suffix, (sites.get(suffix) ?? 0) + 1);
    for (let at = labelStart, triple = 0; at < letters.length; at++)
      triples[(triple = nextTriple(triple, letters.charCodeAt(at)))]!++;
  }
  const surprise = Uint8Array.from(triples, (count, triple) => {
    const first = triple - (triple % SYMBOLS);
    const all = triples.subarray(first, first + SYMBOLS).reduce((sum, one) => sum + one);
    return Math.min(255, Math.round(Math.log2(all / count) / SURPRISE_STEP));
  });
  const used = [...sites].filter(([, count]) => count >= FEWEST_SITES);
  return {
    surprise,
    suffixes: new Map(used.map(([suffix, count]) => [suffix, [rounded(Math.log10(count)), 0]])),
  };
}

/** Fits both stages of the score, and sets the point at which it warns. */
export function fitWeights(examples: readonly Example[], tables: Omit<Tables, 'weights'>): Weights {
  const counts = countsOf(examples, tables.services);
  const directory = buildDirectory(tables);
  const tokens = indexTokens(directory.brands);
  // Established sites teach what honest names look like, so they are read as if they were little-known.
  const noneEstablished = { ...tables, established: buildFilter(new Set(), Uint16Array) };
  const rows = examples.flatMap(({ host, kind, weight }) => {
    const site = identify(host, directory, noneEstablished);
    const analysis = analyseName(chosenName(host, site), tokens, tables);
    if (!isScored(analysis, site)) return [];
    const { sparse, dense } = featuresOf(analysis, site, counts);
    const inputs = new Float32Array(FEATURE_NAMES.length);
    inputs.set(dense, inputs.length - dense.length);
    // A moved name stays in the fold of the site that it came from.
    const fold = Math.floor(pseudoRandom('fold', analysis.name.label) * FOLDS);
    const { suffix } = analysis.name;
    const warnsByRule =
      !isDishonest(kind) && HOST_RULES.some((rule) => rule({ ...analysis, host, site, directory, tables }));
    return {
      sparse: Int32Array.from(sparse),
      inputs,
      reported: isDishonest(kind),
      kind,
      weight,
      fold,
      suffix,
      warnsByRule,
      isHosted: site.standing === 'open',
    };
  });

  const fitted = rows.filter(({ weight }) => weight > 0);
  const { weights, unseenSums } = fitSparse(fitted);
  for (const row of rows) row.inputs.set(unseenSums(row));
  const honest = rows.filter(({ reported }) => !reported);
  const real = honest.filter(({ kind }) => isReal(kind));
  const typical = FEATURE_NAMES.map((_, at) =>
    rounded(real.reduce((sum, { inputs }) => sum + inputs[at]!, 0) / real.length),
  );
  const network = fitNetwork(fitted, typical);

  const { threshold, handicaps } = thresholdsFor(
    honest.map(({ inputs, kind, suffix, warnsByRule, isHosted }) => ({
      score: warnsByRule ? Infinity : runNetwork(network, inputs),
      kind,
      suffix,
      isHosted,
    })),
  );
  network.output[network.output.length - 1]! -= threshold;
  const suffixes = [...handicaps]
    .map(
      ([suffix, handicap]) => [suffix, [counts.suffixes.get(suffix)?.[0] ?? 0, rounded(handicap)]] as const,
    )
    .filter(([, [use, handicap]]) => use > 0 || handicap !== 0)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return {
    sparse: Int8Array.from(weights, (weight) =>
      Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
    ),
    surprise: counts.surprise,
    suffixes: new Map(suffixes),
    network: {
      ...network,
      typical: Object.fromEntries(FEATURE_NAMES.map((name, at) => [name, typical[at]!])),
    },
  };
}
