import { hrefOf, textOf } from '../../markup/link';
import type { Link } from '../../url/link';
import { fitHref, MAX_TEXT_LENGTH, MAX_URL_LENGTH } from '../../url/limits';
import { attribute, closestDrawn, MATHML, XHTML } from './dom';
import { hasOwnTarget, isPasswordField, isSubmitter, submissionOf } from './form';
import { createMemo, type Memo } from './memo';
import { plainText } from './plain-text';
import { PAGE } from './tree';
import { visibleText } from './visible-text';

/** A link, or a form's target, as it stands now. */
export interface WrittenLink extends Pick<Link, 'href' | 'role' | 'cut'> {
  readonly text: string;
}

/** The attribute as written, or null if a click on the element follows none. */
function followedHref(element: Element): string | null {
  // Firefox follows `href` on any element of MathML.
  if (import.meta.env.FIREFOX && element.namespaceURI === MATHML) return element.getAttribute('href');
  if (element.namespaceURI === XHTML) return hrefOf(PAGE, element);
  if (!(element instanceof SVGAElement)) return null;
  return (
    element.href.animVal ||
    (element.getAttribute('href') ?? element.getAttributeNS('http://www.w3.org/1999/xlink', 'href'))
  );
}

/** Where a link, a form, or a button that sends its form elsewhere leads. */
export function targetOf(element: Element, memo = createMemo()): Pick<Link, 'href' | 'role'> | null {
  const href = followedHref(element);
  if (href !== null) return { href };
  if (element instanceof HTMLFormElement) return submissionOf(element, null, memo);
  return hasOwnTarget(element) && element.form ? submissionOf(element.form, element, memo) : null;
}

function fitted(href: string, text: string, role?: Link['role']): WrittenLink {
  return { href: fitHref(href), text, role, cut: href.length > MAX_URL_LENGTH || undefined };
}

/** The quick reading. It takes a link's text as it is written, and knows no forms. */
export function readPlainLink(element: Element): WrittenLink | null {
  const href = followedHref(element);
  if (href === null) return null;
  // The worker tidies the text, so the frame does that only to make it fit, or to find what describes a picture.
  const text = plainText(element).trim();
  return fitted(href, text && text.length <= MAX_TEXT_LENGTH ? text : textOf(PAGE, element, text));
}

/** The careful reading, with the text that a person can see. */
export function readLink(element: Element, memo: Memo = createMemo()): WrittenLink | null {
  try {
    const { href, role } = targetOf(element, memo) ?? {};
    return href === undefined
      ? null
      : fitted(href, role ? '' : textOf(PAGE, element, visibleText(element, memo)), role);
  } catch {
    // An element that can't be read must not affect the others, or log an error to the page's console.
    return null;
  }
}

/**
 * In an editor, a click on an HTML link only places the caret. Chrome decides this by the style that `contenteditable`
 * sets, which a page can override.
 */
export function isBeingEdited(link: Element): boolean {
  if (!(link instanceof HTMLElement)) return false;
  return import.meta.env.FIREFOX
    ? link.isContentEditable
    : getComputedStyle(link).getPropertyValue('-webkit-user-modify').startsWith('read-write');
}

/**
 * The link that a click on an element follows. A submit button inside a link submits its form instead, except on a
 * middle click.
 */
export function anchorAround(start: Element | null, isMiddle = false): Element | null {
  const nearest = closestDrawn(
    start,
    (element) => (!isMiddle && isSubmitter(element)) || followedHref(element) !== null,
  );
  return nearest && !isSubmitter(nearest) ? nearest : null;
}

/** The element that sets where a form is sent: the submit button if it overrides the form's target, or else the form. */
export function senderOf(form: HTMLFormElement, button: Element | null): Element {
  return button && hasOwnTarget(button) ? button : form;
}

/** The link or form to describe when the person points at or focuses an element. */
export function linkAround(start: Element | null): Element | null {
  const anchor = anchorAround(start);
  if (anchor) return anchor;
  const control = closestDrawn(start, (element) => isSubmitter(element) || isPasswordField(element));
  const form = (control as HTMLInputElement | null)?.form;
  const sender = form ? senderOf(form, control) : null;
  return sender && targetOf(sender) ? sender : null;
}

/**
 * The URL that the browser will open. It uses the element's `href` property where there is one, since that honours the
 * document's encoding.
 */
export function resolvedUrl(element: Element, href: string): string | null {
  if (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement) {
    return element.protocol === ':' ? null : fitHref(element.href);
  }
  return URL.parse(href, document.baseURI)?.href ?? null;
}

/** Where a link or a form leads now. */
export function urlOf(link: Element): string | null {
  const href = targetOf(link)?.href;
  return href === undefined ? null : resolvedUrl(link, href);
}

/** The `<base>` elements that have the given attribute. A `<base>` in the SVG or MathML namespace has no effect. */
export function basesWith(name: 'href' | 'target'): Element[] {
  return Array.from(document.querySelectorAll(`base[${name}]`)).filter(
    ({ namespaceURI }) => namespaceURI === XHTML,
  );
}

export function baseTarget(): string | null {
  return basesWith('target')[0]?.getAttribute('target') ?? null;
}

export function effectiveTarget(element: Element, inherited = baseTarget()): string {
  const form = element instanceof HTMLFormElement ? element : isSubmitter(element) && element.form;
  const own = form
    ? (attribute(element, 'formtarget') ?? attribute(form, 'target'))
    : attribute(element, 'target');
  return own || inherited || '_self';
}

export const beforeHash = (url: string): string => url.replace(/#.*/s, '');

export function surroundings(): Record<'page' | 'base', string> {
  return { page: fitHref(document.URL), base: fitHref(document.baseURI) };
}

/**
 * The address by which this page is judged. A blank window that another page has written into takes that page's origin.
 */
export function ownAddress(): string {
  const isWritten =
    document.URL.startsWith('about:') && (window.opener !== null || document.body?.hasChildNodes());
  return isWritten && /^https?:/.test(origin) ? `${origin}/` : fitHref(document.URL);
}
