import type { Site } from '../knowledge/site';
import { isSecondLevel } from '../knowledge/suffixes';
import type { Weights } from '../knowledge/tables';
import { FEATURE_GROUPS, sparseFeaturesOf } from './sparse-features';
import type { Piece } from '../name/pieces';
import type { NameAnalysis } from '../name/analysis';
import { isLikelySlip } from '../name/spelling';
import { surpriseOf } from './surprise';

/** What is counted from honest sites before any weight is fitted. */
export type Counts = Pick<Weights, 'surprise' | 'suffixes'>;

type DenseFeature = (analysis: NameAnalysis, site: Site, counts: Counts) => number | boolean;

function lettersIn({ pieces }: NameAnalysis, kind: Piece['kind']): number {
  let count = 0;
  for (const piece of pieces) if (piece.kind === kind) count += piece.end - piece.start;
  return count;
}

function count<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.reduce((sum, item) => sum + Number(test(item)), 0);
}

const { log1p } = Math;

/** Lengths and counts are taken as logarithms, so that padding a name can't carry one far past what training saw. */
const DENSE_FEATURES: Readonly<Record<string, DenseFeature>> = {
  'name-length': ({ name }) => log1p(name.letters.length - name.labelStart),
  'prefix-length': ({ name }) => log1p(name.labelStart),
  labels: ({ name }) => log1p(count(name.runs, ({ after }) => after === '.')),
  hyphens: ({ name }) => log1p(count(name.runs, ({ after }) => after === '-')),
  digits: (analysis) => log1p(lettersIn(analysis, 'digits')),
  'stray-letters': (analysis) => log1p(lettersIn(analysis, 'letters')),
  'everyday-words': (analysis) => lettersIn(analysis, 'common') / (analysis.name.letters.length || 1),
  lures: ({ pieces }) => log1p(count(pieces, ({ kind }) => kind === 'lure')),
  'lure-in-name': ({ pieces, name }) =>
    pieces.some(({ kind, end }) => kind === 'lure' && end > name.labelStart),
  'name-surprise': ({ name }, _, { surprise }) => surpriseOf(name.letters.slice(name.labelStart), surprise),
  'prefix-surprise': ({ name }, _, { surprise }) =>
    surpriseOf(name.letters.slice(0, name.labelStart), surprise),
  international: ({ name }) => name.glyphs !== null,
  'free-hosting': (_, { standing }) => standing === 'open',
  'suffix-use': ({ name }, _, { suffixes }) => suffixes.get(name.suffix)?.[0] ?? 0,
  'false-ending': ({ name }) =>
    name.runs.some(({ text, end }) => end < name.letters.length && isSecondLevel(text)),
  // `toll.com-payment.vip` seems to end in the middle of its registered name.
  'ending-opens-name': ({ name: { runs, labelStart } }) =>
    labelStart > 0 &&
    runs.some(({ text, start }, at) => start === labelStart && isSecondLevel(text) && at + 1 < runs.length),
  'country-suffix': ({ name }) => /(?:^|\.)..$/.test(name.suffix),
  brands: ({ pieces }) => log1p(count(pieces, ({ kind }) => kind === 'brand')),
  'distinctive-brand': ({ mention }) => mention?.token.ambiguous === false,
  'brand-much-imitated': ({ mention }) => mention?.token.brand.isMuchImitated === true,
  'brand-is-word': ({ mention }) => mention?.isWord === true,
  'brand-length': ({ mention }) => log1p(mention?.token.text.length ?? 0),
  'brand-core': ({ mention }) => log1p(mention?.core ?? 0),
  'brand-slips': ({ mention }) => mention?.edits ?? 0,
  'brand-likely-slip': ({ mention }) => Boolean(mention?.slip && isLikelySlip(mention.slip)),
  'brand-makes-words': ({ mention }) => mention?.makesWords === true,
  'brand-disguised': ({ mention }) => Boolean(mention?.disguise),
  'brand-apart': ({ mention }) => mention?.apart === true,
  'brand-alone': ({ mention }) => mention?.alone === true,
  'brand-as-name': ({ mention }) => mention?.place === 'whole-label',
  'brand-as-prefix': ({ mention }) => mention?.place === 'subdomain',
  'brand-with-lure': ({ mention }) => Boolean(mention?.lure) && mention?.apart === true,
  'brand-false-ending': ({ mention }) => mention?.falseEnding === true,
};

/** The inputs of the network, in order: the summed weights of each group of sparse features, then the dense features. */
export const FEATURE_NAMES = [...FEATURE_GROUPS, ...Object.keys(DENSE_FEATURES)];
const DENSE_IN_ORDER = Object.values(DENSE_FEATURES);

export interface Features {
  readonly sparse: readonly number[];
  readonly dense: readonly number[];
}

/** All that the score knows of a host. Training and the extension both get it here. */
export function featuresOf(analysis: NameAnalysis, site: Site, counts: Counts): Features {
  const dense: number[] = [];
  for (const feature of DENSE_IN_ORDER) dense.push(+feature(analysis, site, counts));
  return { sparse: sparseFeaturesOf(analysis), dense };
}
