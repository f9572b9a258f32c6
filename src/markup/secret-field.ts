// Tells what a field asks for, by what a person sees of it and beside it.
import { fitText } from '../url/limits';
import type { Secret } from '../url/link';
import {
  ANY_CODE,
  CARD,
  CODE,
  EVERYDAY,
  FORGOTTEN,
  KEY,
  looksLikePassword,
  NO_REQUEST,
  PASSWORD,
  PHRASE,
  RESTORING,
  SENT,
  USER_NAME,
  WALLET,
} from './field-words';
import { isPasswordField } from './form';
import { linesIn, outlineOf } from './outline';
import { surroundingsIn, type Surroundings } from './surroundings';
import type { PageTree } from './tree';

/** Longer text is not a label. Text of up to `LONGEST_HINT` may still say what a field is for. */
const LONGEST_LABEL = 60;
const LONGEST_HINT = 300;
const FEWEST_WORDS_IN_PHRASE = 12;
const FEWEST_DIGITS_IN_CODE = 4;
const ONLY_A_NUMBER = /^(?:\P{L}|word|wort|mot|palabra|palavra)*$/iu;

export function isDotted<Element>(tree: PageTree<Element>, field: Element): boolean {
  return (
    isPasswordField(tree, field) || /disc|circle|square/.test(tree.styleOf(field, '-webkit-text-security'))
  );
}

const says = (words: RegExp, texts: readonly string[]): boolean => texts.some((text) => words.test(text));

function requestsIn(texts: readonly string[], longest: number): string[] {
  return texts
    .flatMap((text) => fitText(text).split(/(?<=[.!?] |[。！？])/))
    .filter((sentence) => sentence !== '' && sentence.length <= longest && !NO_REQUEST.test(sentence));
}

/** Where each word of a recovery phrase has its own field, they are only numbered, and the text above says what they are. */
function isWordOfPhrase<Element>(
  tree: PageTree<Element>,
  field: Element,
  around: Surroundings<Element>,
): boolean {
  const isNumbered = (one: Element): boolean =>
    tree.attribute(one, 'type') !== 'number' && ONLY_A_NUMBER.test(tree.attribute(one, 'placeholder') ?? '');
  const grid = around.gridOf(field, FEWEST_WORDS_IN_PHRASE, isNumbered);
  if (!grid) return false;
  const { wrapper, text, fields } = grid;
  const [start, end] = [fields[0]?.start, fields[FEWEST_WORDS_IN_PHRASE - 1]?.start];
  if (!ONLY_A_NUMBER.test(text.slice(start, end))) return false;
  const above = [text.slice(0, start), ...around.linesBefore(wrapper)];
  return says(PHRASE, above) || (says(WALLET, above) && says(RESTORING, [...above, text]));
}

/** Which kind of secret a text field takes, if any. In a sign-in of two steps, the first has a lone `user-name`. */
export function kindOf<Element>(
  tree: PageTree<Element>,
  field: Element,
  around = surroundingsIn(tree),
): Secret | 'user-name' | null {
  const at = (name: string): string => tree.attribute(field, name) ?? '';
  const tied = tree.labelsOf(field);
  const own = requestsIn(
    [at('placeholder'), at('aria-label'), ...linesIn(outlineOf(tree, tied))],
    LONGEST_HINT,
  );
  const before = around.linesBefore(field);
  const names = [at('name'), at('id')];
  // The text in front of a field is about something else if the field says what it is for.
  const isExplained = tied.length > 0 || says(USER_NAME, own) || at('type') === 'email';
  const seen = [...own, ...(isExplained ? [] : requestsIn(before.slice(0, 1), LONGEST_LABEL))].filter(
    (text) => !FORGOTTEN.test(text),
  );
  // A label may be a picture, so a field with none goes by its name.
  const labels = (seen.length > 0 ? seen : names).filter((label) => label.length <= LONGEST_LABEL);
  if (says(EVERYDAY, labels) && !isDotted(tree, field)) return null;

  const hints = isExplained || says(EVERYDAY, names) ? own : [...own, ...requestsIn(before, LONGEST_HINT)];
  const isKey = says(KEY, hints) && says(WALLET, [...own, ...before]);
  if (isKey || says(PHRASE, hints) || isWordOfPhrase(tree, field, around)) return 'phrase';
  if (/cc-(?:number|csc)/.test(at('autocomplete')) || says(CARD, labels)) return 'card';
  const takesDigit = (one: Element): boolean => tree.attribute(one, 'maxlength') === '1';
  const isDigit = around.gridOf(field, FEWEST_DIGITS_IN_CODE, takesDigit) !== undefined;
  if (isDigit || /one-time-code/.test(at('autocomplete')) || says(CODE, labels)) return 'code';
  const isLabelled = says(PASSWORD, labels) || labels.some(looksLikePassword);
  const isPassword = isLabelled || isDotted(tree, field) || /current-password/.test(at('autocomplete'));
  const isUserName =
    says(USER_NAME, [...labels, ...names, at('autocomplete'), at('type')]) && !says(EVERYDAY, names);
  if (!isPassword && !(isUserName && around.isAlone(field))) return null;
  // In any language, a lone field for a few characters takes a code.
  const isShort = /^[4-8]$/.test(at('maxlength')) && around.isAlone(field);
  const isCode = says(SENT, labels) || (!isLabelled && (isShort || says(ANY_CODE, labels)));
  return isCode ? 'code' : isPassword ? 'password' : 'user-name';
}
