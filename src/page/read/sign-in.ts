import type { Titles } from '../../rules/evidence';
import { fitText } from '../../url/limits';
import { elementsIn, isDrawn } from './dom';

const SECRET_PURPOSE = /\b(?:cc-number|(?:current|new)-password)\b/i;
/** How forms name and label the field for a card's number, in the languages of the protected brands. */
const CARD_NUMBER =
  /(?:card|\bcc|karten)[\W_]?(?:num|no\b|nr\b)|credit[\W_]?card$|\bccn\b|n[uú]m[eé]ro\W(?:d[eo]\W)?(?:la\W)?(?:cart|tarjeta)|カード番号|卡号|卡號/i;
const LABELS = ['name', 'id', 'placeholder', 'aria-label'];

function isTextField(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && /^(?:password|text|tel|number)$/.test(element.type);
}

/** Whether an element takes a password or a card's number, by what its attributes say. */
export function isMarkedSecret(element: Element): boolean {
  if (!isTextField(element)) return false;
  return (
    element.type === 'password' ||
    SECRET_PURPOSE.test(element.getAttribute('autocomplete') ?? '') ||
    LABELS.some((name) => CARD_NUMBER.test(element.getAttribute(name) ?? ''))
  );
}

/** Likewise by its label, or by the dots that a style draws in it, which take longer to find out. */
export function takesSecret(element: Element | null): element is HTMLInputElement {
  if (!isTextField(element)) return false;
  return (
    isMarkedSecret(element) ||
    Array.from(element.labels ?? []).some(({ textContent }) => CARD_NUMBER.test(textContent)) ||
    /disc|circle|square/.test(getComputedStyle(element).getPropertyValue('-webkit-text-security'))
  );
}

/** What the page calls itself. A heading that is a logo is read by its description. */
export function titlesOfPage(): Titles {
  const drawn = (selector: string): Element | undefined =>
    Array.from(elementsIn(document, selector)).find(isDrawn);
  const heading = drawn('h1, [role=heading][aria-level="1"]') ?? drawn('h2');
  const logo = heading?.querySelector('img[alt]')?.getAttribute('alt') ?? '';
  return { title: fitText(document.title), heading: fitText(`${logo} ${heading?.textContent ?? ''}`) };
}
