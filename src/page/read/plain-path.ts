import { DOT, fitText } from '../../url/limits';

/** Signs of a host or a URL: a dot, two slashes, a scheme, a query, a value, an escape of one of those, or base64. */
const SIGN_OF_ADDRESS = /[.\\?=*\0- ]|\/\/|http|aHR0c|%(?:0|2[5ef]|3[adf]|5c|6|7)/i;
const PAGE_ENDING = /\.(?:html?|php|aspx?)(?=#|$)/;
const LONGEST_PLAIN = 500;

export function mayHoldAddress(text: string): boolean {
  return SIGN_OF_ADDRESS.test(text.replaceAll(' ', '')) || /^Ly[89]/.test(text);
}

/**
 * Most links are a plain path on the page's own site, under text that names no address. No rule can warn about
 * those where `plainPathsAreQuiet` holds, so they need no reading until the popup lists them.
 */
export function isPlainPath(href: string, origin: string): boolean {
  const path = href.startsWith(origin) && href[origin.length] === '/' ? href.slice(origin.length) : href;
  return (
    path.length <= LONGEST_PLAIN && /^[#/]/.test(path) && !SIGN_OF_ADDRESS.test(path.replace(PAGE_ENDING, ''))
  );
}

/** A link with no text of its own may draw some from a shadow tree, or be described by its picture. */
export function isPlainText(text: string): boolean {
  return !DOT.test(text) && fitText(text) !== '';
}
