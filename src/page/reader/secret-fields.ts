import type { SecretField } from '../../platform/messages';
import { fitText } from '../../url/limits';
import { drawnParent, elementsIn, isDrawn } from '../read/dom';
import { isTextField, takesText } from '../read/form';
import {
  CARD,
  CODE,
  EVERYDAY,
  NO_LABEL,
  PASSWORD,
  PHRASE,
  PHRASE_IF_WALLET,
  undisguised,
  USER_NAME,
  WALLET,
} from './field-words';

/** Longer text beside a field is not its label. Text of up to `LONGEST_HINT` may still say what a text area is for. */
const LONGEST_LABEL = 60;
const LONGEST_HINT = 300;
/** How many wrappers a field may have between it and its label. */
const MOST_WRAPPERS = 3;
const FEWEST_WORDS_IN_PHRASE = 12;
const FEWEST_DIGITS_IN_CODE = 4;

/** The text fields that are drawn in a part of the page. */
export function fieldsIn(root: Element | Document): HTMLElement[] {
  return Array.from(elementsIn(root, 'input, textarea, [contenteditable]')).filter(
    (field): field is HTMLElement => takesText(field) && isDrawn(field),
  );
}

function* wrappersOf(field: Element): Generator<Element> {
  let wrapper: Element | null = field;
  for (let depth = 0; wrapper && depth <= MOST_WRAPPERS; depth++, wrapper = drawnParent(wrapper))
    yield wrapper;
}

/** The texts that precede a field, nearest first. It stops at the previous field or `<article>`. */
function* textsBefore(field: Element): Generator<string> {
  for (const wrapper of wrappersOf(field)) {
    for (let node = wrapper.previousSibling; node; node = node.previousSibling) {
      if (
        node instanceof Element &&
        (isTextField(node) || node.localName === 'article' || fieldsIn(node).length > 0)
      )
        return;
      const isShown = node instanceof Text || (node instanceof Element && isDrawn(node));
      const text = isShown ? fitText(node.textContent?.trim().slice(0, 10 * LONGEST_HINT) ?? '') : '';
      if (text) yield text;
    }
  }
}

function firstOf(texts: Iterable<string>, count: number): string[] {
  const first: string[] = [];
  for (const text of texts) if (first.push(text) === count) break;
  return first;
}

function labelsOf(field: HTMLElement): string[] {
  const root = field.getRootNode() as Document | ShadowRoot;
  const named = (field.getAttribute('aria-labelledby')?.split(' ') ?? []).map((id) =>
    root.getElementById(id),
  );
  const tied = [...((field as HTMLInputElement).labels ?? []), ...named].map(
    (label) => label?.textContent ?? '',
  );
  return [
    ...['name', 'id', 'placeholder', 'aria-label'].map((name) => field.getAttribute(name) ?? ''),
    ...(tied.length > 0
      ? tied
      : firstOf(textsBefore(field), 1).filter((text) => text.length <= LONGEST_LABEL)),
  ]
    .map(fitText)
    .filter((label) => label.length <= LONGEST_HINT && !NO_LABEL.test(label));
}

/** The row or grid of fields that a field belongs to, if it has at least `fewest` fields. */
function groupOf(field: HTMLElement, fewest: number): HTMLElement[] | undefined {
  return Array.from(wrappersOf(field), fieldsIn).find((group) => group.length >= fewest);
}

function takesPhrase(field: HTMLElement, labels: readonly string[]): boolean {
  const pageText = (): string => `${document.title} ${document.body.textContent.slice(0, 20_000)}`;
  const asksForIt = (text: string): boolean =>
    PHRASE.test(text) || (PHRASE_IF_WALLET.test(text) && WALLET.test(pageText()));
  if (labels.some(asksForIt)) return true;
  if (!(field instanceof HTMLInputElement))
    return firstOf(textsBefore(field), 3).some(
      (text) => text.length <= LONGEST_HINT && !NO_LABEL.test(text) && asksForIt(text),
    );
  // When each word of a recovery phrase has its own field, the fields are labelled only with numbers, if at all.
  return (
    (labels.some((label) => /\d/.test(label)) || labels.join('') === '') &&
    groupOf(field, FEWEST_WORDS_IN_PHRASE) !== undefined &&
    (PHRASE.test(pageText()) || WALLET.test(pageText()))
  );
}

function takesOneDigit(field: HTMLElement): boolean {
  return field.getAttribute('maxlength') === '1' && groupOf(field, FEWEST_DIGITS_IN_CODE) !== undefined;
}

/** In a sign-in of two steps, the first has a field for the user name and no other. */
function isFirstStep(field: HTMLElement, labels: readonly string[]): boolean {
  const isUserName =
    /username|email/.test(`${field.getAttribute('autocomplete')} ${field.getAttribute('type')}`) ||
    labels.some((label) => USER_NAME.test(label));
  return (
    isUserName && fieldsIn((field as HTMLInputElement).form ?? document).every((other) => other === field)
  );
}

/** Which kind of secret an element takes, if any. */
export function secretIn(field: Element | null): SecretField | null {
  if (!takesText(field)) return null;
  const labels = labelsOf(field);
  const purpose = field.getAttribute('autocomplete') ?? '';
  const isLabelled = (words: RegExp, read = (label: string) => label): boolean =>
    labels.some((label) => label.length <= LONGEST_LABEL && words.test(read(label)));
  const isDotted =
    (field as HTMLInputElement).type === 'password' ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
  if (!isDotted && isLabelled(EVERYDAY)) return null;
  if (takesPhrase(field, labels)) return 'phrase';
  if (/cc-(?:number|csc)/.test(purpose) || isLabelled(CARD)) return 'card';
  if (/one-time-code/.test(purpose) || isLabelled(CODE) || takesOneDigit(field)) return 'code';
  if (isDotted || /-password/.test(purpose) || isLabelled(PASSWORD, undisguised)) return 'password';
  return isFirstStep(field, labels) ? 'user-name' : null;
}
