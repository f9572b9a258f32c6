import { itemsOf, type Brand } from '../knowledge/brands';
import type { CallToAction } from '../knowledge/calls-to-action';
import { isDistinctive, type Directory } from '../knowledge/directory';
import type { Knowledge } from '../knowledge/site';
import { isWord } from '../knowledge/words';
import { commonSpelling } from '../score/spelling';
import { isAscii } from '../url/characters';
import { fitText } from '../url/limits';
import { callToActionIn, countOtherWords, fold, isOnlyTheMeans, withoutTitleWords } from './phrases';

/** A brand's name with a call to act: "Sign in to PayPal". */
export interface BrandCall {
  readonly brand: Brand;
  readonly call: CallToAction;
}

interface Names {
  /** By their letters alone. */
  readonly latin: ReadonlyMap<string, Brand>;
  /** Those in other scripts, which have no spaces to find them by. The longest first. */
  readonly others: readonly (readonly [name: string, brand: Brand])[];
}

/** Lookalike letters share one spelling, since text has no browser to tell `PayPaI` from `PayPal`. */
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
      ...itemsOf(brand.plainTokens),
    ].map((name) => [fold(name), brand] as const),
  );
  const names = {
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

/** As in "Bank of America Business". */
const MOST_WORDS_IN_NAME = 4;

/** Two letters of one word. Katakana are left out behind a name, since `アカウント` and `ログイン` follow it with no space. */
const CONTINUES = {
  before: /^(?:\p{Script=Cyrillic}{2}|[\p{Script=Katakana}ー]{2})$/u,
  after: /^\p{Script=Cyrillic}{2}$/u,
};

function* brandsIn(folded: string, { latin, others }: Names): Generator<Named> {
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

/** A longer text is a sentence, whatever it holds. */
const LONGEST_CALL = 160;
/** Beyond the brand and the words that any call has. */
const MOST_OTHER_WORDS = 3;

export function brandCallIn(linkText: string, { directory, tables }: Knowledge): BrandCall | null {
  const text = fitText(linkText);
  const folded = text.length > LONGEST_CALL ? '' : fold(text);
  if (!callToActionIn(folded)) return null;
  for (const { brand, start, end } of brandsIn(folded, namesOf(directory.brands))) {
    const [before, name, after] = [folded.slice(0, start), folded.slice(start, end), folded.slice(end)];
    // A call inside the brand's own name, as in 支付宝, is none.
    const call = callToActionIn(`${before} ${after}`);
    if (!call || isOnlyTheMeans(before, after)) return null;
    // "Claim your Free gift" and "Log in to discover more" name no brand.
    const isAWord = isWord(name, tables) && !isDistinctive(name, brand);
    if (isAWord && (call === 'collect' || text.includes(name))) continue;
    if (countOtherWords(`${before} ${after}`) <= (isAWord ? 0 : MOST_OTHER_WORDS)) return { brand, call };
  }
  return null;
}

const SIGNS_IN_TO = /\b(?:to|into|bei|en|a|na|no)(?: your)? $/;

/**
 * The brand whose sign-in a title says that it is: the name, a call to sign in or to verify, and nothing else of note.
 * With `nameSuffices`, a distinctive name alone will do.
 */
export function brandSigningIn(
  title: string,
  { directory, tables }: Knowledge,
  nameSuffices: boolean,
): { brand: Brand; name: string } | null {
  const folded = title.length > LONGEST_CALL ? '' : fold(title);
  // "Connect your Amazon account" is what a service says that works with the brand.
  if (/\bconnect\b(?! vous)/.test(folded)) return null;
  for (const { brand, start, end } of brandsIn(folded, namesOf(directory.brands))) {
    const [before, name, after] = [folded.slice(0, start), folded.slice(start, end), folded.slice(end)];
    // A title and a heading may each have the name.
    const around = `${before} ${after}`.replaceAll(name, ' ');
    if (isOnlyTheMeans(before, after) || countOtherWords(withoutTitleWords(around)) > 0) continue;
    // "Sign in to Chase" names a brand, but "Booking - Login" may be any hotel's.
    if (isWord(name, tables) && !isDistinctive(name, brand) && !SIGNS_IN_TO.test(before)) continue;
    const call = callToActionIn(around);
    if (call === 'sign-in' || call === 'verify' || (nameSuffices && around.trim() === ''))
      return { brand, name: name.replaceAll(' ', '') };
  }
  return null;
}

/** The brand that goes by exactly this name in Latin letters. */
export function brandWithName(name: string, { brands }: Directory): Brand | undefined {
  return namesOf(brands).latin.get(keyOf(name));
}
