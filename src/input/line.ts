import type { Link } from '../url/link';
import { beforeNextAddress, hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';
import { emailAddressesIn } from './email-addresses';
import { onLine, type FoundLink } from './found';
import type { Line } from './lines';
import { linksInProse } from './prose';
import type { Table } from './table';

/** A URL that holds spaces or markup of its own: a document or a script, an attack on a page, or a file's name. The markup is looked for from the last slash, since trying each one is quadratic. */
const HOLDS_ANYTHING = /^(?:data|javascript):|^\S*(?:[^/]\/+[^\s</]*|\s\/[^\s<]*)<(?!\/|[a-z-]+:|URL:)[a-z]/i;
const FILE_WITH_SPACES =
  /^\S*[^/]\/[^\s,;]+(?: [^\s,;:.]+){0,8} [^\s,;:.]+\.(?:pdf|docx?|xlsx?|pptx?|html?|txt|zip|exe)$/i;
/** What shows that a word is more than one address. */
const MORE_THAN_ADDRESS = /[\s<>"\u3000-\u9fff\uac00-\ud7af\uff01-\uff20]|[,;|]https?:\/\/|[,;]$/i;
/** No site's name holds a comma, a semicolon or a bracket, though a user name in front of one may. */
const PUNCTUATED_HOST = /^[a-z]+:\/\/[^/?#,;()[\]]+[,;()[\]][^/?#@]*(?:[/?#]|$)(?<!@\[.*)/i;

/** A dot or a colon inside a word, or a defanged dot. Most lines of prose have none, and need no more reading. */
export const mayHoldLink = (text: string): boolean =>
  /[.:。．：]\S|[[({] ?(?:\.|dot)|\w (?:\.|dot) [a-z]/i.test(text);

/** Whether cleaned text is one word with nothing of a list or a sentence stuck to it. */
export function isOneWord(href: string): boolean {
  return (
    !MORE_THAN_ADDRESS.test(href) &&
    !PUNCTUATED_HOST.test(href.slice(0, 2000)) &&
    beforeNextAddress(href) === href
  );
}

/** Returns the link if the whole line or cell is one link, whatever character it ends in. */
export function wholeLink(line: string): Link | null {
  const { href, text } = cleanPasted(line);
  const isWhole =
    isOneWord(href) ||
    (hasScheme(href) && (HOLDS_ANYTHING.test(href) || FILE_WITH_SPACES.test(href.slice(0, 2000))));
  // `<url|text>` is Slack's.
  return isWhole && isAddress(href) && !/^\s*[<[][^\s]*\|/.test(line.slice(0, 2000)) ? { href, text } : null;
}

/** A line of a hosts file, or of an ad blocker's list. */
const BLOCKLIST = /^(?:(?:0\.0\.0\.0|127\.0\.0\.1)\s+([\w.-]+)|\|\|([\w.-]+)\^\S*)$/;

/** The links in one line or cell: all of it if it is one link, or else those among its words. */
export function linksInLine(line: string): Iterable<Link> {
  if (!mayHoldLink(line)) return [];
  const link = wholeLink(line.replace(BLOCKLIST, '$1$2'));
  // In a Markdown table, bars separate the cells.
  return link
    ? [link]
    : linksInProse(/^\s*\|/.test(line) && !line.includes('[') ? line.replaceAll('|', ' ') : line);
}

/**
 * Reads an input of one line that starts with a scheme as one URL, as a browser would. If a person would end the URL at
 * a space, that shorter URL is returned too. Null if the line has several URLs, or only punctuation after one.
 */
export function linksInOnlyLine({ text, number }: Line): FoundLink[] | null {
  const { href } = cleanPasted(text);
  if (
    !/^https?:/i.test(href) ||
    wholeLink(text) ||
    PUNCTUATED_HOST.test(href.slice(0, 2000)) ||
    !URL.canParse(href)
  )
    return null;
  const [sooner, other] = linksInProse(href);
  if (!sooner || other || sooner.text || !/[\p{L}\p{N}]/u.test(href.slice(sooner.href.length))) return null;
  return (/\s/.test(href) ? [{ href }, sooner] : [{ href }]).map((link) => onLine(link, number));
}

/** A longer line is no row of a table, and no single URL with spaces in it. */
const LONGEST_IN_DOUBT = 100_000;
/** A log may hold a URL as the value of a parameter, with no URL around it. */
const ESCAPED_URL = /https?%3a%2f%2f[^&,;]+/gi;
const [MOST_INNER, LONGEST_INNER] = [100, 2000];

/** Proofpoint marks where its link ends. Any piece of it would be misread, since its escapes are its own. */
const MARKS_ITS_END = /https:\/\/urldefense\.(?:com|us)\/v3\/__\S{1,4000}?__;[^\s$]{0,2000}\$/g;

/** An email address has no path, so this is the end of a URL with a user name. */
const HOST_AFTER_USER = /@[\w.[\]-]+\//;

/** A line break that a log has written out in a string, or an undecodable byte that may be a quote beside a name. */
const MAY_PART_WORDS = /\\[nrt]|(?<![\w./-])\ufffd|\ufffd(?![\w\ufffd-]{0,63}\.\w)/g;

/**
 * The less likely readings of a line: as one URL, split into cells, or for its email addresses. A table with headings
 * leaves no doubt about its cells.
 */
export function* otherReadings(written: string, table: Table | null): Generator<Link> {
  if (written.length > LONGEST_IN_DOUBT) return;
  const line = written.replace(MARKS_ITS_END, ' ');
  for (const word of line.split(/[\s"]/))
    if (!word.includes('://'))
      for (const [escaped] of word.matchAll(ESCAPED_URL))
        yield* linksInProse(new URLSearchParams(`=${escaped}`).get('') ?? '', true);
  // A URL that stands inside another's path or text may be the next one of a list.
  for (const { index } of [
    ...line.matchAll(/(?<=\S)(?<![=("'<[])(?<!(?:^|\s)[_*~]{1,3})h[tx]{2}ps?[[:]/gi),
  ].slice(0, MOST_INNER)) {
    const [inner] = linksInProse(line.slice(index, index + LONGEST_INNER));
    if (inner) yield inner;
  }
  yield* emailAddressesIn(line);
  const parted = line.replace(MAY_PART_WORDS, ' ');
  if (parted !== line) yield* linksInProse(parted);
  if (!/[\s,;]|[^ -~]/.test(line)) return;
  if (table) {
    if (!table.hasHeadings || HOST_AFTER_USER.test(line)) yield* linksInLine(line);
    return;
  }
  const { href } = cleanPasted(line);
  // A space in front of the path would make an email address further on into the host.
  if (/^https?:\/\/[^\s/]+(?:\/|$)/i.test(href)) yield { href };
  if (/[,;]\S/.test(line) && !HOLDS_ANYTHING.test(href))
    for (const cell of line.split(/[,;]/)) {
      const link = mayHoldLink(cell) && wholeLink(cell);
      if (link) yield link;
    }
}
