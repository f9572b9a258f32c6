import {
  ARTICLE_WORDS,
  CALLS_TO_ACTION,
  DOCUMENT_OBJECTS,
  DOCUMENT_SERVICES,
  DOCUMENT_VERBS,
  DOCUMENT_WORDS,
  FILLERS,
  MEANS_AFTER,
  MEANS_BEFORE,
  OBJECTS,
  VERBS,
  type CallToAction,
} from '../knowledge/calls-to-action';
import { once } from '../knowledge/once';
import { latinReading } from '../knowledge/lookalikes';
import { isAscii } from '../url/characters';

/** Longer text is treated as prose, never as a call to action. */
export const LONGEST_CALL = 160;

/** The titles of articles: "Dropbox review", "Review: Dropbox", "Review of Dropbox". "For your review" is a call. */
export const REVIEW_AS_NOUN = /(?<!\b(?:for|your|please|to|and) )\breview(?: of\b|:|$)/i;

/** A word in the alphabets that have lookalikes of Latin letters. */
const WORD =
  /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Armn}\p{sc=Cher}\p{sc=Lisu}\p{sc=Copt}\p{sc=Cans}\p{Mn}]+/gu;

/** In lower case, with Latin words read as they look, and one space for any punctuation. */
export function fold(text: string): string {
  const plain = isAscii(text)
    ? text
    : text.normalize('NFKC').replace(WORD, (word) => (/\p{sc=Latn}/u.test(word) ? latinReading(word) : word));
  return plain
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
}

/** A pattern for any item of these tables. Latin ones match as whole words. */
export function anyOf(...tables: string[]): string {
  const items = tables
    .join(' ')
    .trim()
    .split(/\s+/)
    .sort((one, other) => other.length - one.length);
  const latin = items.filter(isAscii).map((item) => item.replaceAll('_', ' ?').replaceAll('*', '[a-z]*'));
  const others = items.filter((item) => !isAscii(item));
  return `(?:${[...(latin.length > 0 ? [`\\b(?:${latin.join('|')})\\b`] : []), ...others].join('|')})`;
}

type PatternName =
  | 'anyCall'
  | 'verb'
  | 'object'
  | 'documentVerb'
  | 'documentObject'
  | 'documentService'
  | 'about'
  | 'meansBefore'
  | 'meansAfter'
  | 'expected';
type Patterns = Record<PatternName, RegExp> & { calls: (readonly [CallToAction, RegExp])[] };

/** Built when first needed: a worker that has just woken is mostly asked about a page's address, which has no text. */
const patterns = once((): Patterns => ({
  anyCall: new RegExp(anyOf(...Object.values(CALLS_TO_ACTION), VERBS, DOCUMENT_VERBS)),
  calls: Object.entries(CALLS_TO_ACTION).map(
    ([call, words]) => [call as CallToAction, new RegExp(anyOf(words))] as const,
  ),
  verb: new RegExp(anyOf(VERBS)),
  object: new RegExp(anyOf(OBJECTS)),
  documentVerb: new RegExp(anyOf(DOCUMENT_VERBS)),
  documentObject: new RegExp(anyOf(DOCUMENT_OBJECTS, DOCUMENT_SERVICES)),
  documentService: new RegExp(`^${anyOf(DOCUMENT_SERVICES)}$`),
  about: new RegExp(anyOf(ARTICLE_WORDS)),
  meansBefore: new RegExp(`${anyOf(MEANS_BEFORE)}(?: ?${anyOf(FILLERS)})? ?$`),
  meansAfter: new RegExp(`^ ?${anyOf(MEANS_AFTER)}`),
  // Hiragana are mostly the endings and particles of Japanese.
  expected: new RegExp(
    `${anyOf(...Object.values(CALLS_TO_ACTION), VERBS, OBJECTS, DOCUMENT_VERBS, DOCUMENT_OBJECTS, DOCUMENT_WORDS, MEANS_BEFORE, FILLERS)}|[ぁ-ん]`,
    'g',
  ),
}));

/** What folded text calls on a person to do. */
export function callToActionIn(folded: string): CallToAction | null {
  const { anyCall, about, calls, verb, object, documentVerb, documentObject } = patterns();
  if (!anyCall.test(folded) || about.test(folded)) return null;
  const call = calls.find(([, pattern]) => pattern.test(folded))?.[0];
  if (call) return call;
  if (documentVerb.test(folded) && documentObject.test(folded)) return 'document';
  return verb.test(folded) && object.test(folded) ? 'verify' : null;
}

/** Whether the folded text around a brand's name makes it the means of doing something elsewhere. */
export function isOnlyTheMeans(before: string, after: string): boolean {
  return patterns().meansBefore.test(before) || patterns().meansAfter.test(after);
}

export function isDocumentService(name: string): boolean {
  return patterns().documentService.test(name);
}

export function isArticleTitle(folded: string): boolean {
  return patterns().about.test(folded);
}

/** The words of folded text that aren't usual in a call to action. Two Han or katakana characters count as one word. */
export function otherWordsIn(folded: string): string[] {
  return (
    folded
      .replace(patterns().expected, ' ')
      .match(/[\p{Script=Han}\p{Script=Katakana}ー]{1,2}|\p{L}[^\s\p{Script=Han}\p{Script=Katakana}]*/gu) ??
    []
  );
}
