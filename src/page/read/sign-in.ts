import type { Titles } from '../../url/link';
import { fitText } from '../../url/limits';
import { elementsIn, isDrawn } from './dom';

const SECRET_PURPOSE = /\b(?:cc-number|(?:current|new)-password)\b/i;
/** How forms name and label a field for a password or a card's number, in the languages of the protected brands. */
const SECRET_WORDS = new RegExp(
  [
    String.raw`^\W*(?:password|passwd|passwort|kennwort|contraseña|mot de passe|senha|パスワード|密码|密碼)\W*$`,
    String.raw`(?:card|\bcc|karten)[\W_]?(?:num|no\b|nr\b)|credit[\W_]?card$|\bccn\b|カード番号|卡号|卡號`,
    String.raw`n[uú]m[eé]ro\W(?:d[eo]\W)?(?:la\W)?(?:cart|tarjeta)|^(?:[\dx•*]{4}[ -]){3}[\dx•*]{4}$`,
  ].join('|'),
  'i',
);
const LABELS = ['name', 'id', 'placeholder', 'aria-label'];
/** Longer text in front of a field is no label. */
const LONGEST_LABEL = 40;

function isTextField(element: Element | null): element is HTMLInputElement {
  // The scan asks this of every element, and `instanceof` is the slower test.
  return (
    element?.localName === 'input' &&
    element instanceof HTMLInputElement &&
    /^(?:password|text|tel|number)$/.test(element.type)
  );
}

/** Whether an element takes a password or a card's number, by what its attributes say. */
export function isMarkedSecret(element: Element): boolean {
  if (!isTextField(element)) return false;
  return (
    element.type === 'password' ||
    SECRET_PURPOSE.test(element.getAttribute('autocomplete') ?? '') ||
    LABELS.some((name) => SECRET_WORDS.test(element.getAttribute(name) ?? ''))
  );
}

/** Likewise by its label, or by the dots that a style draws in it, which take longer to find out. */
export function takesSecret(element: Element | null): element is HTMLInputElement {
  if (!isTextField(element)) return false;
  const labels = (element.labels?.length ? [...element.labels] : [element.previousElementSibling]).map(
    (label) => label?.textContent.trim() ?? '',
  );
  return (
    isMarkedSecret(element) ||
    labels.some((label) => label.length <= LONGEST_LABEL && SECRET_WORDS.test(label)) ||
    /disc|circle|square/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'))
  );
}

const PICTURES = 'img[alt]:not([alt=""]), svg[aria-label]';

/** The picture in a heading, or else the page's first if it stands above the heading and is no button's icon. */
function logoOf(heading: Element): string {
  const first = document.querySelector(`:is(${PICTURES}):not(button *, a *)`);
  const isAbove = first && first.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_FOLLOWING;
  const logo = heading.querySelector(PICTURES) ?? (isAbove ? first : null);
  return logo?.getAttribute('alt') ?? logo?.getAttribute('aria-label') ?? '';
}

/** What the page calls itself. */
export function titlesOfPage(): Titles {
  const drawn = (selector: string): Element | undefined =>
    Array.from(elementsIn(document, `:is(${selector}):not(footer *, aside *, nav *)`)).find(isDrawn);
  const heading = drawn('h1, [role=heading][aria-level="1"]') ?? drawn('h2');
  return {
    title: fitText(document.title),
    heading: fitText(heading?.textContent ?? ''),
    logo: fitText(heading ? logoOf(heading) : ''),
  };
}
