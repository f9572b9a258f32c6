// Tells what a field asks for, by what a person sees of it and beside it.
import { fitText } from '../url/limits';
import type { Secret } from '../url/link';
import {
  CARD,
  CODE,
  EVERYDAY,
  KEY,
  looksLikePassword,
  NO_REQUEST,
  PASSWORD,
  PHRASE,
  USER_NAME,
  WALLET,
} from './field-words';
import { isEditable, linesIn, outlineOf } from './outline';
import type { PageTree } from './tree';

/** Longer text is not a label. Text of up to `LONGEST_HINT` may still say what a field is for. */
const LONGEST_LABEL = 60;
const LONGEST_HINT = 300;
const MOST_HINTS = 3;
/** How many wrappers a field may have between it and its label. */
const MOST_WRAPPERS = 3;
const FEWEST_WORDS_IN_PHRASE = 12;
const FEWEST_DIGITS_IN_CODE = 4;

const TAKES_NO_TEXT =
  /^(?:hidden|checkbox|radio|submit|button|reset|image|file|range|color|date.*|time|month|week)$/i;

export function isTextField<Element>(tree: PageTree<Element>, element: Element): boolean {
  const name = tree.nameOf(element);
  return name === 'input'
    ? !TAKES_NO_TEXT.test(tree.attribute(element, 'type') ?? '')
    : name === 'textarea' || isEditable(tree, element);
}

export function isDotted<Element>(tree: PageTree<Element>, field: Element): boolean {
  return (
    tree.attribute(field, 'type')?.toLowerCase() === 'password' ||
    /disc|circle|square/.test(tree.styleOf(field, '-webkit-text-security'))
  );
}

function fieldsIn<Element>(tree: PageTree<Element>, node: Element | string): Element[] {
  return outlineOf(tree, [node]).elements.flatMap(({ element }) =>
    isTextField(tree, element) ? [element] : [],
  );
}

function wrappersOf<Element>(tree: PageTree<Element>, element: Element): Element[] {
  const wrappers = [element];
  for (let at = tree.parentOf(element); at && wrappers.length <= MOST_WRAPPERS; at = tree.parentOf(at))
    wrappers.push(at);
  return wrappers;
}

/** The few lines in front of an element, nearest first, back to the field or the `<article>` before it. */
function linesBefore<Element>(tree: PageTree<Element>, element: Element): string[] {
  const lines: string[] = [];
  for (const wrapper of wrappersOf(tree, element)) {
    const parent = tree.parentOf(wrapper);
    const siblings = parent ? [...tree.childrenOf(parent)] : [];
    for (const node of siblings.slice(0, siblings.indexOf(wrapper)).reverse()) {
      const outline = outlineOf(tree, [node]);
      if (outline.elements.some((seen) => seen.name === 'article' || isTextField(tree, seen.element)))
        return lines;
      // A form marks the fields that are required with a star.
      lines.push(
        ...linesIn(outline)
          .filter((line) => /[\p{L}\p{N}]/u.test(line))
          .reverse(),
      );
      if (lines.length >= MOST_HINTS) return lines.slice(0, MOST_HINTS);
    }
  }
  return lines;
}

function requestsIn(texts: readonly string[], longest: number): string[] {
  return texts
    .flatMap((text) => fitText(text).split(/(?<=[.!?] |[。！？])/))
    .filter((sentence) => sentence !== '' && sentence.length <= longest && !NO_REQUEST.test(sentence));
}

function ownLabelsOf<Element>(tree: PageTree<Element>, field: Element): string[] {
  const written = ['placeholder', 'aria-label'].map((name) => tree.attribute(field, name) ?? '');
  return requestsIn([...written, ...linesIn(outlineOf(tree, tree.labelsOf(field)))], LONGEST_HINT);
}

/** The row or grid around a field, if it has at least `fewest` fields that are alike. */
function gridOf<Element>(
  tree: PageTree<Element>,
  field: Element,
  fewest: number,
  isAlike: (one: Element) => boolean,
): Element | undefined {
  return isAlike(field)
    ? wrappersOf(tree, field).find((wrapper) => fieldsIn(tree, wrapper).filter(isAlike).length >= fewest)
    : undefined;
}

const ONLY_A_NUMBER = /^(?:\P{L}|word|wort|mot|palabra|palavra)*$/iu;

/** Where each word of a recovery phrase has its own field, they are only numbered, and the text above says what they are. */
function isWordOfPhrase<Element>(tree: PageTree<Element>, field: Element): boolean {
  const isNumbered = (one: Element): boolean =>
    tree.attribute(one, 'type') !== 'number' &&
    ownLabelsOf(tree, one).every((label) => ONLY_A_NUMBER.test(label));
  const grid = gridOf(tree, field, FEWEST_WORDS_IN_PHRASE, isNumbered);
  if (!grid) return false;
  const { elements, text } = outlineOf(tree, [grid]);
  const words = elements.filter(({ element }) => isTextField(tree, element) && isNumbered(element));
  const [start, end] = [words[0]?.start, words[FEWEST_WORDS_IN_PHRASE - 1]?.start];
  const above = [text.slice(0, start), ...linesBefore(tree, grid)].join(' ');
  return ONLY_A_NUMBER.test(text.slice(start, end)) && (PHRASE.test(above) || WALLET.test(above));
}

/** In a sign-in of two steps, the first has a field for the user name and no other. */
function isAlone<Element>(tree: PageTree<Element>, field: Element): boolean {
  let form = field;
  for (let at = tree.parentOf(form); at && tree.nameOf(form) !== 'form'; at = tree.parentOf(at)) form = at;
  return fieldsIn(tree, form).every((other) => other === field);
}

/** Which kind of secret a text field takes, if any. */
export function secretIn<Element>(tree: PageTree<Element>, field: Element): Secret | null {
  const at = (name: string): string => tree.attribute(field, name) ?? '';
  const own = ownLabelsOf(tree, field);
  const before = linesBefore(tree, field);
  const says = (words: RegExp, texts: readonly string[]): boolean => texts.some((text) => words.test(text));
  const names = [at('name'), at('id')];
  // The text in front of a field is about something else if the field says what it is for.
  const isExplained = tree.labelsOf(field).length > 0 || says(USER_NAME, own);
  const seen = isExplained ? own : [...own, ...requestsIn(before.slice(0, 1), LONGEST_LABEL)];
  // A label may be a picture, so a field with none goes by its name.
  const labels = (seen.length > 0 ? seen : names).filter((label) => label.length <= LONGEST_LABEL);
  if (!isDotted(tree, field) && (says(EVERYDAY, labels) || at('type') === 'email')) return null;

  const hints = isExplained || says(EVERYDAY, names) ? own : [...own, ...requestsIn(before, LONGEST_HINT)];
  if (
    says(PHRASE, hints) ||
    (says(KEY, hints) && says(WALLET, [...own, ...before])) ||
    isWordOfPhrase(tree, field)
  )
    return 'phrase';
  if (/cc-(?:number|csc)/.test(at('autocomplete')) || says(CARD, labels)) return 'card';
  const takesDigit = (one: Element): boolean => tree.attribute(one, 'maxlength') === '1';
  if (
    /one-time-code/.test(at('autocomplete')) ||
    says(CODE, labels) ||
    gridOf(tree, field, FEWEST_DIGITS_IN_CODE, takesDigit)
  )
    return 'code';
  const isPassword = isDotted(tree, field) || /current-password/.test(at('autocomplete'));
  return isPassword || says(PASSWORD, labels) || labels.some(looksLikePassword) ? 'password' : null;
}

export function isLoneUserName<Element>(tree: PageTree<Element>, field: Element): boolean {
  const written = ['autocomplete', 'type', 'name', 'id'].map((name) => tree.attribute(field, name) ?? '');
  const labels = [
    ...written,
    ...ownLabelsOf(tree, field),
    ...requestsIn(linesBefore(tree, field).slice(0, 1), LONGEST_LABEL),
  ];
  return (
    labels.some((label) => USER_NAME.test(label)) &&
    !labels.some((label) => EVERYDAY.test(label)) &&
    isAlone(tree, field)
  );
}
