import { hashOf, mix, nextLow } from '../knowledge/fuse-filter';
import type { Piece } from '../name/pieces';
import type { Mention, NameAnalysis } from '../name/analysis';

// Sparse features are those of which a name has only a few among very many, such as its n-grams. Each is hashed to a
// bucket, which holds its weight.

/** The weights of each group are summed into one input of the network. */
export const FEATURE_GROUPS = [
  'name-letters',
  'prefix-letters',
  'consonants',
  'words',
  'shape',
  'brand',
  'suffix',
] as const;
const [NAME_LETTERS, PREFIX_LETTERS, CONSONANTS, WORDS, SHAPE, BRAND, SUFFIX] = [0, 1, 2, 3, 4, 5, 6];

const BUCKET_BITS = 19;
export const BUCKETS = 2 ** BUCKET_BITS;

/** A sparse feature is packed into one number: the letter that it centres on, its group, and the bucket that holds its weight. */
export const bucketOf = (feature: number): number => feature & (BUCKETS - 1);
export const groupOf = (feature: number): number => (feature >> BUCKET_BITS) & 7;
export const letterOf = (feature: number): number => feature >> (BUCKET_BITS + 3);

function pack(group: number, hash: number, letter: number): number {
  return (letter << (BUCKET_BITS + 3)) | (group << BUCKET_BITS) | bucketOf(mix(hash));
}

/** A sequence of character codes, each with the offset of the letter that it stands for. */
interface Spelling {
  readonly codes: number[];
  readonly letters: number[];
}

const [DOT, HYPHEN, DIGIT, VOWEL, CONSONANT, BRAND_MARK] = Array.from('.-9ab@', (mark) =>
  mark.charCodeAt(0),
) as [number, number, number, number, number, number];

/**
 * The name with a dot at each end. A brand's exact name becomes one placeholder character, so that what is learnt about
 * one brand applies to all.
 */
function spell({ name: { letters, runs }, mention }: NameAnalysis): Spelling {
  const spelling: Spelling = { codes: [], letters: [] };
  const add = (code: number, letter: number): void => {
    spelling.codes.push(code);
    spelling.letters.push(letter);
  };
  const [from, to] = mention?.edits === 0 ? [mention.start, mention.end] : [0, 0];
  for (const { start, end, after } of runs) {
    if (start <= from || start >= to) add(after === '' || after === '.' ? DOT : HYPHEN, start);
    for (let at = start; at < end; at++) {
      if (at < from || at >= to) add(letters.charCodeAt(at), at);
      else if (at === from) add(BRAND_MARK, at);
    }
  }
  add(DOT, Math.max(0, letters.length - 1));
  return spelling;
}

const tableOf = (translate: (character: string) => string): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => translate(String.fromCharCode(code)).charCodeAt(0));

/** Each character as a digit, a vowel or a consonant: `shop24` is `bbab99`. */
const SHAPES = tableOf((character) =>
  String.fromCharCode(
    /\d/.test(character)
      ? DIGIT
      : /[aeiou]/.test(character)
        ? VOWEL
        : /[a-z]/.test(character)
          ? CONSONANT
          : character.charCodeAt(0),
  ),
);
/** Consonants that sound alike count as one, and all else as nothing: `metamask` and `mitameskk` are both `mtmsk`. */
const SOUNDS = tableOf((character) =>
  /[cq]/.test(character) ? 'k' : /[^a-z]|[aeiouyh]/.test(character) ? '' : character,
);

function translated({ codes, letters }: Spelling, table: Uint8Array, keepsRepeats: boolean): Spelling {
  const result: Spelling = { codes: [], letters: [] };
  for (let at = 0, last = 0; at < codes.length; at++) {
    const code = table[codes[at] ?? 0] ?? 0;
    if (code === 0 || (code === last && !keepsRepeats)) continue;
    result.codes.push((last = code));
    result.letters.push(letters[at] ?? 0);
  }
  return result;
}

/** Adds every n-gram from the shortest length to the longest. Those in front of `labelStart` count as the prefix. */
function addNgrams(
  sparse: number[],
  { codes, letters }: Spelling,
  shortest: number,
  longest: number,
  group: number,
  labelStart = 0,
): void {
  for (let start = 0; start + shortest <= codes.length; start++) {
    const last = Math.min(codes.length, start + longest);
    for (let end = start + 1, hash = group + 1; end <= last; end++) {
      hash = nextLow(hash, codes[end - 1] ?? 0);
      if (end - start < shortest) continue;
      const letter = letters[(start + end - 1) >> 1] ?? 0;
      sparse.push(pack(letter < labelStart ? PREFIX_LETTERS : group, hash, letter));
    }
  }
}

/** Combines two hashes into one. */
const combine = (one: number, other: number): number => nextLow(mix(one), other);

/** Training never saw a person's own sites, so each uses the weights of a much-imitated brand of the same kind. */
const STAND_INS = { distinctive: 'paypal', plain: 'chase' };

function addBrand(sparse: number[], mention: Mention, words: readonly number[], suffix: number): void {
  const { token, edits, apart, place, start, disguise } = mention;
  const kind = token.ambiguous ? 'plain' : 'distinctive';
  const spelling = combine(edits, disguise === null ? 0 : 1);
  const name = combine(
    hashOf(token.brand.sector === 'personal' ? STAND_INS[kind] : token.text),
    Math.min(edits, 1),
  );
  const sector = hashOf(token.brand.sector);
  const placement = combine(combine(hashOf(place), Number(apart)), spelling);
  const general = combine(hashOf(kind), placement);
  for (const hash of [
    name,
    combine(name, Number(apart)),
    combine(name, placement),
    general,
    combine(general, sector),
    combine(general, suffix),
  ])
    sparse.push(pack(BRAND, hash, start));
  if (apart || !token.ambiguous)
    for (const word of words)
      sparse.push(pack(BRAND, combine(BRAND, word), start), pack(BRAND, combine(sector, word), start));
}

/** Lengths are told apart up to here. */
const LONG = 12;

/** A piece without its letters: its kind, and its length if it is no word. */
function outlineOf({ kind, start, end }: Piece): number {
  return combine(hashOf(kind), kind === 'letters' || kind === 'digits' ? Math.min(end - start, LONG) : 0);
}

/** The sparse features of a name: its n-grams, its words, its shape, its brand and its suffix. */
export function sparseFeaturesOf(analysis: NameAnalysis): number[] {
  const { name, pieces, mention } = analysis;
  const { letters, labelStart, runs } = name;
  const sparse: number[] = [];
  const spelling = spell(analysis);
  addNgrams(sparse, spelling, 3, 4, NAME_LETTERS, labelStart);
  addNgrams(sparse, translated(spelling, SOUNDS, false), 4, 4, CONSONANTS);
  addNgrams(sparse, translated(spelling, SHAPES, true), 6, 6, SHAPE);

  const words: number[] = [];
  const outlines = [PREFIX_LETTERS, NAME_LETTERS];
  let previous = 0;
  for (const piece of pieces) {
    const { kind, start, end, match } = piece;
    const inLabel = Number(end > labelStart);
    const separator = runs.find((run) => run.start === start)?.after.charCodeAt(0) || 0;
    outlines[inLabel] = combine(combine(outlines[inLabel] ?? 0, separator), outlineOf(piece));
    const isMention = start === mention?.start;
    const word =
      isMention || kind === 'digits'
        ? outlineOf(piece)
        : hashOf(match?.token.text ?? letters.slice(start, end));
    if (!isMention) words.push(word);
    for (const hash of [word, combine(word, inLabel), combine(previous, word)])
      sparse.push(pack(WORDS, hash, start));
    previous = word;
  }
  const [prefix = 0, label = 0] = outlines;
  for (const hash of [prefix, label, combine(prefix, label)]) sparse.push(pack(SHAPE, hash, labelStart));

  const suffix = hashOf(name.suffix);
  if (mention) addBrand(sparse, mention, words, suffix);
  for (const hash of [suffix, combine(suffix, label), combine(suffix, prefix)])
    sparse.push(pack(SUFFIX, hash, 0));
  return sparse;
}
