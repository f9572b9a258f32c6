import type { Link } from '../url/link';
import { beforeNextAddress, hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';
import { onLine, type FoundLink } from './found';
import { readInspectLine } from './inspect-line';
import { linksInProse } from './prose';
import { readTable } from './table';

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

function linksInLine(line: string): Iterable<Link> {
  const link = wholeLink(line.replace(BLOCKLIST, '$1$2'));
  // The bars of a table in Markdown part its cells.
  return link
    ? [link]
    : linksInProse(/^\s*\|/.test(line) && !line.includes('[') ? line.replaceAll('|', ' ') : line);
}

/** Mailers break a line at 60 to 80 characters. */
const SHORTEST_BROKEN = 55;
const QUOTING = /^(?:> ?)+/;

/** Whether the next line goes on with a URL that reaches the end of this one. */
function goesOn(url: string, line: string, next: string): FoundLink['wrapped'] {
  const [word = '', ...others] = next.trimEnd().split(/\s/, 2);
  const isInBrackets = line.endsWith(`<${url}`) && word.includes('>');
  if (!word || hasScheme(cleanPasted(word).href) || (line.length < SHORTEST_BROKEN && !isInBrackets))
    return undefined;
  if (isInBrackets) return 'joined';
  const hasPath = /[^/]\/(?!\/)/.test(url);
  if (
    (isAddress(word) && (hasPath || word.startsWith('www.'))) ||
    /^[\d./:-]{6,10}$|^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})$|^[^/?=]+@|^\W+$|^[<[(]/.test(word)
  )
    return undefined;
  const looksLikeUrl = /[/=&%?#_]\w|\.[a-z]{2}|^(?=.*\d)(?=.*[a-z])[\w-]{8}/i.test(word.slice(0, 200));
  if (looksLikeUrl && (others.length === 0 || !hasPath)) return 'joined';
  return line.length <= 80 && (looksLikeUrl || (others.length === 0 && /^[a-z\d]/.test(word)))
    ? 'may-go-on'
    : undefined;
}

/** The links in running text. A URL that a mailer has broken across lines is put together again. */
export function* linksInLines(lines: readonly string[], firstLine = 1): Generator<FoundLink, void> {
  for (let at = 0; at < lines.length; at++) {
    const line = firstLine + at;
    const pieces = [lines[at] ?? ''];
    const lastWord = pieces[0]?.slice(pieces[0].lastIndexOf(' ') + 1) ?? '';
    const url = lastWord.slice(Math.max(0, lastWord.search(/h[tx]{2}ps?[[:]/i)));
    let wrapped: FoundLink['wrapped'];
    const start = cleanPasted(url).href;
    while (hasScheme(start) && !/[>)\]"]$/.test(pieces.at(-1) ?? '')) {
      const next = (lines[at + 1] ?? '').replace(QUOTING, '');
      const outcome = goesOn(url + (pieces[1] ?? ''), lines[at] ?? '', next);
      wrapped = outcome ?? wrapped;
      if (outcome !== 'joined') break;
      pieces.push(next);
      at++;
      if (/\s/.test(next)) break;
    }
    for (const link of linksInLine(pieces.join('')))
      yield wrapped && link.href.startsWith(start.slice(0, -1))
        ? { ...onLine(link, line), wrapped }
        : onLine(link, line);
  }
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\r\n\u2028]/);
}

/** The links in a list, a table or running text. */
export function* linksInText(lines: readonly string[], firstLine = 1): Generator<FoundLink, void> {
  const rows = readTable(lines);
  if (!rows) return yield* linksInLines(lines, firstLine);
  for (const { line, cells } of rows)
    for (const piece of cells.flatMap(linesOf))
      for (const link of linksInLine(piece)) yield onLine(link, firstLine + line - 1);
}
