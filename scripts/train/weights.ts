import { buildDirectory } from '../../src/knowledge/directory';
import { tenancyOf, identify } from '../../src/knowledge/site';
import type { Tables, Weights } from '../../src/knowledge/tables';
import type { HostEvidence } from '../../src/rules/evidence';
import { chosenName } from '../../src/name/chosen-name';
import { isEstablished } from '../../src/name/established';
import { FEATURE_NAMES, featuresOf, type Counts } from '../../src/score/features';
import { isScored, scoreOf, WEIGHT_STEP } from '../../src/score/score';
import { nextTriple, SURPRISE_STEP, SYMBOLS } from '../../src/score/surprise';
import type { DomainHost } from '../../src/url/host';
import { createNameAnalyser, fixedFinding } from '../../src/verdict/hosts';
import { pseudoRandom, shuffled } from './data';
import { isDishonest, isReal, type Example, type Kind } from './example-kinds';
import { fitNetwork, type NetworkRow } from './fit-network';
import { fitSparse, FOLDS, type SparseRow } from './fit-sparse';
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

type Row = SparseRow & NetworkRow & { readonly kind: Kind };
type Unweighted = Omit<Tables, 'weights' | 'pages'>;

/** Reads hosts as the extension does. */
function createReader(tables: Unweighted): (host: DomainHost) => HostEvidence {
  const directory = buildDirectory(tables);
  const analyse = createNameAnalyser(directory, tables);
  return (host) => {
    const site = identify(host, directory, tables.services, (id) => isEstablished(id, tables));
    return { ...analyse(host, site), host, site, directory, tables };
  };
}

function rowsOf(examples: readonly Example[], tables: Unweighted, counts: Counts): Row[] {
  // Established sites teach what honest names look like, so they are read as if they were little-known.
  const read = createReader({ ...tables, established: buildFilter(new Set(), Uint16Array), namesakes: '' });
  return examples.flatMap(({ host, kind, weight }) => {
    const evidence = read(host);
    if (!isScored(evidence, evidence.site)) return [];
    const { sparse, dense } = featuresOf(evidence, evidence.site, counts);
    const inputs = new Float32Array(FEATURE_NAMES.length);
    inputs.set(dense, inputs.length - dense.length);
    // A moved name stays in the fold of the site that it came from.
    const fold = Math.floor(pseudoRandom('fold', evidence.name.label) * FOLDS);
    return { sparse: Int32Array.from(sparse), inputs, reported: isDishonest(kind), kind, weight, fold };
  });
}

/** Fits both stages of the score. The seed decides the order of the rows and the network's first weights. */
function fit(unordered: readonly Row[], counts: Counts, seed: number): Weights {
  const rows = shuffled(unordered, (_, at) => `${seed} ${at}`);
  const { weights, unseenSums } = fitSparse(rows);
  for (const row of rows) row.inputs.set(unseenSums(row));
  const honest = rows.filter(({ kind, reported }) => isReal(kind) && !reported);
  const typical = FEATURE_NAMES.map((_, at) =>
    rounded(honest.reduce((sum, { inputs }) => sum + inputs[at]!, 0) / honest.length),
  );
  return {
    ...counts,
    sparse: Int8Array.from(weights, (weight) =>
      Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
    ),
    network: {
      ...fitNetwork(rows, typical, seed),
      typical: Object.fromEntries(FEATURE_NAMES.map((name, at) => [name, typical[at]!])),
    },
  };
}

/** Shifts the trained score so that the warning threshold is 0, and stores each suffix's offset from that threshold. */
function withThresholds(weights: Weights, examples: readonly Example[], tables: Unweighted): Weights {
  const read = createReader(tables);
  const { threshold, handicaps } = thresholdsFor(
    examples.map(({ host, kind }) => {
      const evidence = read(host);
      const { site, name } = evidence;
      const score = isScored(evidence, site) ? scoreOf(evidence, site, weights).value : -Infinity;
      return {
        score: fixedFinding(evidence) ? Infinity : score,
        kind,
        suffix: name.suffix,
        isHosted: site.standing === 'open',
      };
    }),
  );
  const { network } = weights;
  const suffixes = [...new Set([...weights.suffixes.keys(), ...handicaps.keys()])]
    .sort()
    .map(
      (suffix) =>
        [suffix, [weights.suffixes.get(suffix)?.[0] ?? 0, rounded(handicaps.get(suffix) ?? 0)]] as const,
    )
    .filter(([, [use, handicap]]) => use > 0 || handicap !== 0);
  return {
    ...weights,
    suffixes: new Map(suffixes),
    network: { ...network, output: network.output.with(-1, network.output.at(-1)! - threshold) },
  };
}

/** Reads the examples once, and gives a function that fits the score to them with any seed. */
export function createFitter(
  examples: Record<'fit' | 'threshold', Example[]>,
  tables: Unweighted,
): (seed: number) => Weights {
  const counts = countsOf(examples.fit, tables.services);
  const rows = rowsOf(examples.fit, tables, counts);
  return (seed) => withThresholds(fit(rows, counts, seed), examples.threshold, tables);
}
