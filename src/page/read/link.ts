import type { Link } from '../../rules/evidence';
import { DOT, fitHref, MAX_URL_LENGTH } from '../../url/limits';
import { attribute, closestDrawn, nameOf } from './dom';
import { visibleText } from './visible-text';

/** A link, or a form's target, as it stands now. */
export interface WrittenLink extends Pick<Link, 'href' | 'role' | 'cut'> {
  readonly text: string;
}

export const LINK_NAMES = new Set(['a', 'area', 'form', 'button', 'input']);

type Submitter = HTMLButtonElement | HTMLInputElement;

export function isSubmitter(element: Element): element is Submitter {
  const isControl = element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
  return isControl && (element.type === 'submit' || element.type === 'image') && element.form !== null;
}

export function isPasswordField(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === 'password';
}

export function controlsOf(form: HTMLFormElement): Element[] {
  return Array.from(Reflect.get(HTMLFormElement.prototype, 'elements', form));
}

function roleOf(form: HTMLFormElement): 'form' | 'password-form' {
  return controlsOf(form).some(isPasswordField) ? 'password-form' : 'form';
}

/** The attribute as written, or null if the element leads nowhere. */
export function writtenTarget(element: Element): string | null {
  if (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement)
    return element.getAttribute('href');
  if (element instanceof SVGAElement) {
    const { animVal } = element.href;
    return (
      animVal ||
      (element.getAttribute('href') ?? element.getAttributeNS('http://www.w3.org/1999/xlink', 'href'))
    );
  }
  if (element instanceof HTMLFormElement) {
    if (attribute(element, 'method')?.toLowerCase() === 'dialog') return null;
    return attribute(element, 'action') ?? (roleOf(element) === 'password-form' ? '' : null);
  }
  return isSubmitter(element) ? element.getAttribute('formaction') : null;
}

export function formOf(element: Element): HTMLFormElement | null {
  return element instanceof HTMLFormElement ? element : isSubmitter(element) ? element.form : null;
}

export function readLink(element: Element, name = nameOf(element)): WrittenLink | null {
  const written = writtenTarget(element);
  if (written === null) return null;
  const form = name === 'a' ? null : formOf(element);
  // An empty action is the document's own address, whatever the base.
  const href = form && written === '' ? document.URL : written;
  const text = name === 'a' || name === 'area' ? visibleText(element) : '';
  return {
    href: fitHref(href),
    text,
    role: form ? roleOf(form) : undefined,
    cut: href.length > MAX_URL_LENGTH || undefined,
  };
}

/** The link or form that pointing at, focusing or clicking an element is about. */
export function linkAround(start: Element | null): Element | null {
  const element = closestDrawn(start, (candidate) => {
    const name = nameOf(candidate);
    return name === 'a' || name === 'area'
      ? writtenTarget(candidate) !== null
      : isSubmitter(candidate) || isPasswordField(candidate);
  });
  if (!element || writtenTarget(element) !== null) return element;
  const { form } = element as Submitter;
  return form && writtenTarget(form) !== null ? form : null;
}

/** Where the browser will go. Its own properties are used where it has them, since they honour the document's encoding. */
export function resolvedUrl(element: Element, href: string): string | null {
  if (element instanceof HTMLAnchorElement || element instanceof HTMLAreaElement) {
    return element.protocol === ':' ? null : fitHref(element.href);
  }
  return URL.parse(href, document.baseURI)?.href ?? null;
}

export function baseTarget(): string | null {
  return document.querySelector('base[target]')?.getAttribute('target') ?? null;
}

export function effectiveTarget(element: Element, inherited = baseTarget()): string {
  const form = formOf(element);
  const own = form
    ? (attribute(element, 'formtarget') ?? attribute(form, 'target'))
    : attribute(element, 'target');
  return own || inherited || '_self';
}

export type Surroundings = Record<'page' | 'base', string>;

export function surroundings(): Surroundings {
  return { page: fitHref(document.URL), base: fitHref(document.baseURI) };
}

/** A link with its surroundings, for the inspector. */
export function withContext(element: Element | undefined): Link | undefined {
  const reading = element && readLink(element);
  return reading ? { ...reading, ...surroundings() } : undefined;
}

export function withoutFragment(url: string): string {
  return url.split('#', 1).join('');
}

/** A path or fragment with no room for a host or another URL in it. */
const PLAIN_PATH = /^(?:#|\/(?![/\s]))(?:(?!http|aHR0c|%2e)[^?.\\])*$/i;

/**
 * Most links are a plain path on the page's own site, under text that names no address. No rule can
 * warn about those, so they need no reading until the popup lists them.
 */
export function isPlainlyInternal(link: Element): boolean {
  const href = link.getAttribute('href');
  if (href === null || href.length > 500 || !PLAIN_PATH.test(href)) return false;
  const text = link.textContent;
  // A link with no text of its own may draw some from a shadow tree.
  return text !== '' && !DOT.test(text);
}
