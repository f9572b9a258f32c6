import type { Brand } from '../knowledge/brands';
import type { Directory } from '../knowledge/directory';
import { commonSpelling } from '../name/spelling';
import { tokensOf } from '../name/tokens';
import { isAscii } from '../url/characters';
import { fold } from './phrases';

interface Names {
  /** Names in Latin letters, keyed by `keyOf`. A name may have several owners. */
  readonly latin: ReadonlyMap<string, ReadonlySet<Brand>>;
  /** Names in other scripts, longest first. They are matched as substrings, since the text may have no spaces. */
  readonly others: readonly (readonly [name: string, brand: Brand])[];
}

/** Lookalike letters share one key, since a reader can't tell `PayPaI` from `PayPal`. */
const keyOf = (folded: string): string => commonSpelling(folded.replaceAll(' ', ''));

const NAMES = new WeakMap<Directory, Names>();

function namesOf(directory: Directory): Names {
  const known = NAMES.get(directory);
  if (known) return known;
  const latin = new Map<string, Set<Brand>>();
  const others: [string, Brand][] = [];
  for (const brand of [...(directory.builtIn?.brands ?? []), ...directory.personal]) {
    const tokens = tokensOf(brand).map(({ text }) => text);
    for (const name of [brand.name, ...(brand.aliases?.split('|') ?? []), ...tokens].map(fold)) {
      if (!isAscii(name)) others.push([name, brand]);
      else if (name.length > 2)
        latin.set(keyOf(name), (latin.get(keyOf(name)) ?? new Set<Brand>()).add(brand));
    }
  }
  const names = { latin, others: others.sort(([one], [other]) => other.length - one.length) };
  NAMES.set(directory, names);
  return names;
}

/** A brand that is known only as a sender of mail counts only in a sender's name. */
const isProtected = ({ sector }: Brand): boolean => sector !== 'senders';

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
export function* brandsIn(folded: string, directory: Directory, isSender = false): Generator<Named> {
  const { latin, others } = namesOf(directory);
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
      for (const brand of latin.get(keyOf(folded.slice(start, end))) ?? [])
        if (isSender || isProtected(brand)) yield { brand, start, end };
    }
  }
}

/** A brand that goes by exactly this name in Latin letters. */
export function brandWithName(name: string, directory: Directory): Brand | undefined {
  return [...(namesOf(directory).latin.get(keyOf(name)) ?? [])].find(isProtected);
}
