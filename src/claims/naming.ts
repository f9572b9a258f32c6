import { sameOwner, type Brand } from '../knowledge/brands';
import type { CallToAction } from '../knowledge/calls-to-action';
import { brandNamedBy, SHORTEST_DISTINCTIVE } from '../knowledge/directory';
import { SECTION_NAMES } from '../knowledge/page-words';
import type { Knowledge } from '../knowledge/site';
import { isGovernment } from '../knowledge/suffixes';
import { isCommonWord, isWord, SHORTEST_WORD } from '../knowledge/words';
import { tokensOf } from '../name/tokens';
import { isAscii } from '../url/characters';
import { readHost } from '../url/host';
import { fitText } from '../url/limits';
import { brandsIn } from './brand-names';
import { ownWordsIn } from './page-phrases';
import { callToActionIn, fold, isOnlyTheMeans } from './phrases';

/** A brand's name in a short text: one part of a page's title, a logo's description, or a sender's name. */
export interface Naming {
  readonly brand: Brand;
  /** What the text calls it, folded and without spaces. */
  readonly name: string;
  /** Whether the name can only mean the brand, mostly does though it is a word, or seldom does. */
  readonly means: 'surely' | 'often' | 'seldom';
  /** The words beside the name, leaving out generic ones that any site might use. */
  readonly ownWords: readonly string[];
  /** The folded text on either side of the name. */
  readonly before: string;
  readonly after: string;
  /** No word of `ownWords` comes before the name, and the text is too short to be a sentence. */
  readonly leads: boolean;
  readonly call: CallToAction | null;
}

/**
 * Separators in a title: a bar, a middle dot, a bracket, a full stop, or a dash or colon that doesn't join two words.
 */
const SEPARATOR = /[|｜·•»›‹«–—―【】「」：～]|\s[-/~>]+\s|:+(?:\s|$)|\.\s|(?<=[^\0-~])[-_]|[-_](?=[^\0-~])/;
/** A page may fill its title with thousands of words, and a person sees the first few. */
const MOST_PARTS = 12;
const LONGEST_PART = 160;

export function partsOf(text: string): string[] {
  return fitText(text)
    .split(SEPARATOR)
    .map((part) => part.trim().slice(0, LONGEST_PART))
    .filter(Boolean)
    .slice(0, MOST_PARTS);
}

/** These are removed before folding, which would turn `™` into the letters "tm". */
const TRADE_MARKS = /[®™℠©]/g;
const DOMAIN = /(?:[a-z\d-]+\.)+[a-z]{2,}/gi;
/** The word for "to" in front of a name, in each language. */
const SIGNS_IN_TO = /\b(?:to|into|bei|en|a|na|no|compte|cuenta|conta)(?: your)? $/;
/** Phrases of a third party that works with the brand: "Connect your Amazon account", "Backup for Gmail", "Pay with Venmo or PayPal". */
const WORKS_WITH = /\b(?:connect\b(?! vous).*|(?:for|fur|para|pour|powered by|with .* or) )$/;

interface Place {
  readonly brand: Brand;
  readonly before: string;
  readonly name: string;
  readonly after: string;
  readonly isAddress: boolean;
}

/** Government sites are too many to list, so any domain under a suffix such as `gov.uk` counts as a brand. */
function governmentAt(domain: string): Brand | undefined {
  const host = readHost(domain);
  const isGovernments = host.kind === 'domain' && host.listedSuffix && isGovernment(host.suffix);
  return isGovernments ? { name: domain, sector: 'government', domains: '' } : undefined;
}

function* placesIn(text: string, { directory, tables }: Knowledge, isSender: boolean): Generator<Place> {
  for (const { 0: host, index } of text.matchAll(DOMAIN)) {
    const domain = host.toLowerCase().replace(/^www\./, '');
    const brand = brandNamedBy(domain, directory, tables) ?? governmentAt(domain);
    const [before, after] = [fold(text.slice(0, index)), fold(text.slice(index + host.length))];
    if (brand)
      yield { brand, before: `${before} `, name: domain.replace(/\..*/, ''), after, isAddress: true };
  }
  const folded = fold(text);
  for (const { brand, start, end } of brandsIn(folded, directory, isSender)) {
    const [before, name, after] = [folded.slice(0, start), folded.slice(start, end), folded.slice(end)];
    yield { brand, before, name, after, isAddress: false };
  }
}

const MOST_WORDS_BESIDE = 3;

function meaningOf({ brand, name }: Place, { tables }: Knowledge): Naming['means'] {
  const words = name.split(' ');
  const letters = words.join('');
  if (SECTION_NAMES.has(letters)) return 'seldom';
  const token = tokensOf(brand).find(({ text }) => text === letters);
  // "Post Office" and "Best Buy" are part of many other names.
  const isPhrase =
    words.length === 2 && words.every((word) => word.length < SHORTEST_WORD || isCommonWord(word, tables));
  const isOwnName = !isAscii(letters) || (letters.length >= SHORTEST_DISTINCTIVE && !isWord(letters, tables));
  if (token?.ambiguous === false) return isPhrase && !brand.isMuchImitated ? 'often' : 'surely';
  if (token) return isOwnName && !isPhrase ? 'surely' : 'often';
  if (isOwnName) return 'surely';
  return brand.sector === 'senders' ? 'often' : 'seldom';
}

/** The brands that a short text names, other than as the means of signing in or paying somewhere else. */
export function namingsIn(written: string, knowledge: Knowledge, isSender = false): Naming[] {
  const text = written.replace(TRADE_MARKS, ' ');
  const places = [...placesIn(text, knowledge, isSender)];
  return places.flatMap((place) => {
    const { brand, before, name, after } = place;
    // What follows the brand in a sender's name, as in "Amazon Pay", makes it no less the sender.
    const rest = isSender ? '' : after;
    if (isOnlyTheMeans(before, rest) || WORKS_WITH.test(before) || rest.startsWith(' connect ')) return [];
    // A brand's name may stand twice, or beside its owner's: "Microsoft Outlook".
    const kin = places.filter((other) => sameOwner(other.brand, brand));
    const wordsIn = (side: string): string[] =>
      ownWordsIn(
        kin.reduce((rest, other) => rest.replaceAll(other.name, ' '), side),
        brand,
      );
    const call = callToActionIn(`${before} ${after}`);
    const wordsBefore = wordsIn(before);
    const ownWords = [...wordsBefore, ...wordsIn(after)];
    const isMarked = (place.isAddress || text !== written) && ownWords.length <= 1;
    const means = isMarked ? 'surely' : meaningOf(place, knowledge);
    return {
      brand,
      name: name.replaceAll(' ', ''),
      means: means === 'seldom' && call === 'sign-in' && SIGNS_IN_TO.test(before) ? 'often' : means,
      ownWords,
      before,
      after,
      leads: wordsBefore.length === 0 && `${before} ${after}`.trim().split(/ +/).length <= MOST_WORDS_BESIDE,
      call,
    };
  });
}
