import { anyOf } from '../../src/claims/phrases';
import { CALLS_TO_ACTION, OBJECTS, VERBS } from '../../src/knowledge/calls-to-action';
import { LURES } from '../../src/knowledge/lures';
import { TRADE_WORDS } from '../../src/knowledge/page-words';
import type { PageModel } from '../../src/knowledge/tables';
import { logistic } from './fit-sparse';
import { serviceOf, type PageExample } from './page-examples';

/** A word must be on reported pages of this many services or sites. That leaves out what one service puts on all its pages. */
const FEWEST_SERVICES = 4;
/** It must also be this many times as common on reported pages as on either kind of honest one. */
const LEAST_RATIO = 2;
/** How hard each weight is pulled towards zero. */
const PENALTY = 1;
const SWEEPS = 25;

const CANDIDATE = new RegExp(
  anyOf(
    // In a host's name "https" is a lure, but in a page's text it is only the start of an address.
    ...Object.values(LURES).map((lures) => lures.replace(/ https\b/, '')),
    ...Object.values(CALLS_TO_ACTION),
    VERBS,
    OBJECTS,
    ...Object.values(TRADE_WORDS),
  ),
);

const isReported = ({ page }: PageExample): boolean => page.kind === 'reported';
const sumOf = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);
export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Only a lure, a call to act or a word of a brand's trade can count. Other words are chance, and make no sense as a reason. */
function vocabularyOf(examples: readonly PageExample[]): string[] {
  const totals = { reported: 0, small: 0, ordinary: 0 };
  const uses = new Map<string, typeof totals & { services: Set<string> }>();
  for (const { page, words, weight } of examples) {
    totals[page.kind] += weight;
    for (const word of words) {
      const use = uses.get(word) ?? { reported: 0, small: 0, ordinary: 0, services: new Set() };
      use[page.kind] += weight;
      if (page.kind === 'reported') use.services.add(serviceOf(page.site));
      uses.set(word, use);
    }
  }
  return [...uses].flatMap(([word, use]) => {
    const shareIn = (kind: keyof typeof totals): number => use[kind] / totals[kind];
    const isTelling = shareIn('reported') >= LEAST_RATIO * Math.max(shareIn('small'), shareIn('ordinary'));
    return isTelling && use.services.size >= FEWEST_SERVICES && CANDIDATE.test(word) ? word : [];
  });
}

/** One input's values, in the examples that have it. */
interface Column {
  readonly rows: number[];
  readonly values: number[];
  weight: number;
}

/**
 * Fits a logistic regression by Newton steps on one weight at a time. No weight may fall below zero, so no word that a
 * thief adds to a page counts in its favour.
 */
export function fitPageModel(examples: readonly PageExample[]): PageModel {
  const honest = examples.filter((one) => !isReported(one));
  const all = [...examples.keys()];
  const features = Object.keys(examples[0]?.features ?? {}).map((name) => {
    const typical =
      sumOf(honest, (one) => one.weight * Number(one.features[name])) / sumOf(honest, (one) => one.weight);
    return {
      name,
      typical,
      rows: all,
      values: examples.map((one) => Number(one.features[name]) - typical),
      weight: 0,
    };
  });
  const words = new Map(
    vocabularyOf(examples).map((word): [string, Column] => [word, { rows: [], values: [], weight: 0 }]),
  );
  examples.forEach(({ words: own, share }, row) => {
    for (const column of own.flatMap((word) => words.get(word) ?? [])) {
      column.rows.push(row);
      column.values.push(share);
    }
  });

  const bias: Column = { rows: all, values: all.map(() => 1), weight: 0 };
  const sums = new Float64Array(examples.length);
  const labels = Float64Array.from(examples, (one) => Number(isReported(one)));
  const weights = Float64Array.from(examples, ({ weight }) => weight);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of [bias, ...features, ...words.values()]) {
      const { rows, values } = column;
      let curve = column === bias ? 0 : PENALTY;
      let slope = curve * column.weight;
      rows.forEach((row, at) => {
        const chance = logistic(sums[row]!);
        slope += weights[row]! * (chance - labels[row]!) * values[at]!;
        curve += weights[row]! * chance * (1 - chance) * values[at]! ** 2;
      });
      const step = Math.max(-1, Math.min(1, -slope / curve), column === bias ? -1 : -column.weight);
      column.weight += step;
      if (step !== 0) rows.forEach((row, at) => (sums[row]! += step * values[at]!));
    }
  }
  return {
    features: Object.fromEntries(
      features.map(({ name, weight, typical }) => [name, [rounded(weight), rounded(typical)]]),
    ),
    words: Object.fromEntries(
      [...words].flatMap(([word, { weight }]) => (rounded(weight) > 0 ? [[word, rounded(weight)]] : [])),
    ),
    // Here both stand at even odds.
    thresholds: { arrival: -bias.weight, secret: -bias.weight },
  };
}
