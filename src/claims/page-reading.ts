import type { Knowledge } from '../knowledge/site';
import type { PageFacts } from '../url/link';
import { namingsIn, partsOf, type Naming } from './naming';
import { ownWordsIn } from './page-phrases';
import { callToActionIn, fold, isArticleTitle } from './phrases';

/** Where a page can name a brand, the most telling first. */
export const SOURCES = ['title', 'heading', 'logo', 'copyright'] as const;
export type Source = (typeof SOURCES)[number];

/** What is known of a page besides what it says. */
export interface Setting {
  /** The letters that its owner chose for its host. */
  readonly hostLetters: string;
  readonly hostname: string;
  readonly path: string;
  /** The page is on free or shared hosting, rather than on a domain that its owner registered. */
  readonly isHosted: boolean;
  readonly asksForSecret: boolean;
}

/** What can be concluded from a page's title, heading, logo and copyright line. */
export interface PageReading extends Setting {
  readonly namings: Readonly<Record<Source, readonly Naming[]>>;
  /** The title and the heading, folded. */
  readonly words: string;
  /** The page has a name of its own, as honest pages do: one that matches its host, or appears in two places. */
  readonly namesItself: boolean;
  /** Its title, logo or copyright line names somebody who is no protected brand. */
  readonly namesAnother: boolean;
  /** Its title is empty, or one that any page could have. */
  readonly isUntitled: boolean;
  /** Its title is an article's, such as "How to log in to PayPal". */
  readonly isAbout: boolean;
  /** It is built as an article, or has an article's address. */
  readonly isArticle: boolean;
  /** It asks for a secret, or says that it is about to. */
  readonly isGate: boolean;
}

/** A piece of a title, a heading, a logo's description or a copyright line. */
interface Part {
  readonly namings: readonly Naming[];
  readonly ownWords: readonly string[];
  /** It reads as the name of somebody who is no protected brand, and not as a slogan. */
  readonly isOtherName: boolean;
}

const ARTICLE_PATH =
  /\/(?:blogs?|posts?|p|news|articles?|essays?|notes?|wiki|docs|tags?|category|topics?|reviews?|20\d\d)[/-]|\/[a-z\d]+(?:[-_][a-z\d]+){3}/i;
const COPYRIGHT_WORDS =
  /copyright|\(c\)|©|\d{4}|(?:all rights|alle rechte|tous droits|todos (?:los|os)|版权所有).*/gi;
const MOST_WORDS_IN_NAME = 4;
/** Shorter words are found in a host's letters by chance. */
const SHORTEST_OWN_WORD = 4;

function readPart(text: string, knowledge: Knowledge): Part {
  const namings = namingsIn(text, knowledge);
  const ownWords = namings[0]?.ownWords ?? ownWordsIn(fold(text));
  const isName = text.split(' ').length <= MOST_WORDS_IN_NAME && !/^\p{Ll}.* /u.test(text);
  return { namings, ownWords, isOtherName: namings.length === 0 && ownWords.length > 0 && isName };
}

/** A host name with more letters than this isn't treated as an abbreviation. */
const LONGEST_ABBREVIATION = 8;

/**
 * Whether the letters abbreviate the words, using each word's initial and optionally more of its letters: `twcc` for
 * "Tanglewood Cricket Club".
 */
function abbreviates(letters: string, words: readonly string[]): boolean {
  if (words.length < 2 || letters.length > LONGEST_ABBREVIATION || words.length > letters.length)
    return false;
  const pattern = words.map(
    ([first, ...rest]) =>
      `${first}${rest
        .slice(0, LONGEST_ABBREVIATION)
        .map((letter) => `${letter}?`)
        .join('')}`,
  );
  return new RegExp(`^${pattern.join('')}$`, 'u').test(letters);
}

function spellsHost({ ownWords }: Part, hostLetters: string): boolean {
  return (
    ownWords.some((word) => word.length >= SHORTEST_OWN_WORD && hostLetters.includes(word)) ||
    (hostLetters !== '' && hostLetters === ownWords.join('')) ||
    abbreviates(hostLetters, ownWords)
  );
}

/**
 * Whether a non-generic word appears in two of these places. Words after a brand's name don't count, since they name
 * its product.
 */
function isRepeated(places: readonly (readonly Part[])[]): boolean {
  const words = places.flatMap((parts) => [
    ...new Set(parts.flatMap(({ namings: [first], ownWords }) => (first?.leads ? [] : ownWords))),
  ]);
  return new Set(words).size < words.length;
}

export function readPage(facts: PageFacts, setting: Setting, knowledge: Knowledge): PageReading {
  // Parked pages, error pages and plain blogs have their own address as their title.
  const isOwnAddress = (part: string): boolean =>
    part.toLowerCase().replace(/^www\./, '') === setting.hostname.replace(/^www\./, '');
  const partsIn = (text: string): Part[] =>
    partsOf(text)
      .filter((part) => !isOwnAddress(part))
      .map((part) => readPart(part, knowledge));
  const [title, heading, logo] = [partsIn(facts.title), partsIn(facts.heading), partsIn(facts.logo)];
  // The owner comes first. What follows is mostly about other firms' trade marks.
  const copyright = partsIn(facts.copyright.replace(COPYRIGHT_WORDS, ' '))
    .filter(({ namings, ownWords }) => namings.length + ownWords.length > 0)
    .slice(0, 1);
  const namingsOf = (parts: readonly Part[]): Naming[] => parts.flatMap(({ namings }) => namings);
  const words = fold(`${facts.title} ${facts.heading}`);
  return {
    ...setting,
    namings: {
      title: namingsOf(title),
      heading: namingsOf(heading),
      logo: namingsOf(logo),
      copyright: namingsOf(copyright),
    },
    words,
    namesItself:
      [...title, ...logo, ...copyright].some((part) => spellsHost(part, setting.hostLetters)) ||
      isRepeated([title, logo, copyright]),
    // Logo text that is all lower-case ASCII is probably a file name, which could be anything, so it is ignored.
    namesAnother: [
      ...(title.length > 1 ? title : []),
      ...logo.filter(() => /\p{Lu}|[^\0-~]/u.test(facts.logo)),
      ...copyright,
    ].some(({ isOtherName }) => isOtherName),
    isUntitled: title.every(({ ownWords }) => ownWords.length === 0),
    isAbout: isArticleTitle(fold(facts.title)),
    isArticle: facts.isArticle || ARTICLE_PATH.test(setting.path),
    isGate: setting.asksForSecret || /^(?:sign-in|verify)$/.test(callToActionIn(words) ?? ''),
  };
}
