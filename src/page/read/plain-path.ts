import { SIGN_OF_ADDRESS } from '../../markup/address-signs';
import { DOT, fitText } from '../../url/limits';

const PAGE_ENDING = /\.(?:html?|php|aspx?)(?=#|$)/;
const LONGEST_PLAIN = 500;

/**
 * Most links are a plain path on the page's own site, with text that contains no address. While `plainPathsAreQuiet` is
 * true no rule can warn about such links, so the scan skips them until the popup lists them.
 */
export function isPlainPath(href: string, origin: string): boolean {
  const path = href.startsWith(origin) && href[origin.length] === '/' ? href.slice(origin.length) : href;
  return (
    path.length <= LONGEST_PLAIN && /^[#/]/.test(path) && !SIGN_OF_ADDRESS.test(path.replace(PAGE_ENDING, ''))
  );
}

/** Empty text is not plain, because the link may show text from a shadow tree or be described by its picture. */
export function isPlainText(text: string): boolean {
  return !DOT.test(text) && fitText(text) !== '';
}
