import type { Link } from '../url/link';
import { beforeNextAddress, hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';
import { readInspectLine } from './inspect-line';
import { linksInProse } from './prose';

/** A URL that holds spaces or markup of its own: a document or a script, an attack on a page, or a file's name. */
const HOLDS_ANYTHING = /^(?:data|javascript):|^\S*[^/]\/[^\s<]*<(?!\/|[a-z-]+:|URL:)[a-z]/i;
const FILE_WITH_SPACES =
  /^\S*[^/]\/[^\s,;]+(?: [^\s,;:.]+){0,8} [^\s,;:.]+\.(?:pdf|docx?|xlsx?|pptx?|html?|txt|zip|exe)$/i;
/** What shows that a word is more than one address. */
const MORE_THAN_ADDRESS = /[\s<>"\u3000-\u9fff\uac00-\ud7af\uff01-\uff20]|[,;|]https?:\/\/|[,;]$/i;

/** The link that all of a line or a cell is, whatever it ends in. */
export function wholeLink(line: string): Link | null {
  if (line.trimStart().startsWith('{')) {
    const read = readInspectLine(line);
    return 'link' in read ? read.link : null;
  }
  const { href, text } = cleanPasted(line);
  const isWhole =
    (!MORE_THAN_ADDRESS.test(href) && beforeNextAddress(href) === href) ||
    (hasScheme(href) && (HOLDS_ANYTHING.test(href) || FILE_WITH_SPACES.test(href.slice(0, 2000))));
  // `<url|text>` is Slack's.
  return isWhole && isAddress(href) && !/^\s*[<[][^\s]*\|/.test(line.slice(0, 2000)) ? { href, text } : null;
}

/** A line of a hosts file, or of an ad blocker's list. */
const BLOCKLIST = /^(?:(?:0\.0\.0\.0|127\.0\.0\.1)\s+([\w.-]+)|\|\|([\w.-]+)\^\S*)$/;

/** The links in one line or cell: all of it if it is one link, or else those among its words. */
export function linksInLine(line: string): Iterable<Link> {
  const link = wholeLink(line.replace(BLOCKLIST, '$1$2'));
  // The bars of a table in Markdown part its cells.
  return link
    ? [link]
    : linksInProse(/^\s*\|/.test(line) && !line.includes('[') ? line.replaceAll('|', ' ') : line);
}
