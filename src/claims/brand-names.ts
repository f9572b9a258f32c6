import { itemsOf, type Brand } from '../knowledge/brands';
import type { Directory } from '../knowledge/directory';
import { commonSpelling } from '../name/spelling';
import { isAscii } from '../url/characters';
import { fold } from './phrases';

interface Names {
  /** Names in Latin letters, keyed by `keyOf`. */
  readonly latin: ReadonlyMap<string, Brand>;
  /** Names in other scripts, longest first. They are matched as substrings, since the text may have no spaces. */
  readonly others: readonly (readonly [name: string, brand: Brand])[];
}

/** Lookalike letters share one key, since a reader can't tell `PayPaI` from `PayPal`. */
const keyOf = (folded: string): string => commonSpelling(folded.replaceAll(' ', ''));

const NAMES = new WeakMap<readonly Brand[], Names>();

function namesOf(brands: readonly Brand[]): Names {
  const known = NAMES.get(brands);
  if (known) return known;
  const all = brands.flatMap((brand) =>
    [
      brand.name,
      ...(brand.aliases?.split('|') ?? []),
      ...itemsOf(brand.tokens),
      ...itemsOf(brand.ambiguousTokens),
    ].map((name) => [fold(name), brand] as const),
  );
  const names = {
    // Reversed, so that of two brands with one name the earlier keeps it.
    latin: new Map(
      all
        .filter(([name]) => name.length > 2 && isAscii(name))
        .map(([name, brand]) => [keyOf(name), brand] as const)
        .reverse(),
    ),
    others: all.filter(([name]) => !isAscii(name)).sort(([one], [other]) => other.length - one.length),
  };
  NAMES.set(brands, names);
  return names;
}

interface Named {
  readonly brand: Brand;
  readonly start: number;
  readonly end: number;
}

/** The most words that a name has, as in "Bank of America Business". */
const MOST_WORDS_IN_NAME = 4;

/**
 * Matches two letters of one word, to reject a name that starts or ends mid-word. Katakana after a name are allowed,
 * since `アカウント` and `ログイン` follow it with no space.
 */
const CONTINUES = {
  before: /^(?:\p{Script=Cyrillic}{2}|[\p{Script=Katakana}ー]{2})$/u,
  after: /^\p{Script=Cyrillic}{2}$/u,
};

/** Every place where folded text names a brand, the longest names first. */
export function* brandsIn(folded: string, { brands }: Directory): Generator<Named> {
  const { latin, others } = namesOf(brands);
  for (const [name, brand] of isAscii(folded) ? [] : others) {
    const start = folded.indexOf(name);
    const end = start + name.length;
    if (
      start >= 0 &&
      !CONTINUES.before.test(folded.slice(start - 1, start + 1)) &&
      !CONTINUES.after.test(folded.slice(end - 1, end + 1))
    )
      yield { brand, start, end };
  }
  const words = [...folded.matchAll(/[a-z\d]+/g)];
  for (let count = MOST_WORDS_IN_NAME; count > 0; count--) {
    for (const [at, { index: start }] of words.entries()) {
      const last = words[at + count - 1];
      const end = last ? last.index + last[0].length : start;
      const brand = latin.get(keyOf(folded.slice(start, end)));
      if (brand) yield { brand, start, end };
    }
  }
}

/** The brand that goes by exactly this name in Latin letters. */
export function brandWithName(name: string, { brands }: Directory): Brand | undefined {
  return namesOf(brands).latin.get(keyOf(name));
}
