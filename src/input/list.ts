import type { Link } from '../rules/evidence';
import { readAddress } from '../url/address';
import { cleanPasted, refang } from './clean';
import { readLine } from './line';

export const MOST_LINES = 50_000;
/** A title, a subtitle and column headings. */
const MOST_TITLE_LINES = 3;

export interface Listed {
  /** The line that it stands on, counted from 1, or its place among a document's links. */
  readonly number: number;
  readonly link: Link;
  /** Set for a line that holds no URL, which `link.href` then quotes. */
  readonly problem?: 'no-url';
}

function isUrl(href: string): boolean {
  // A ticket number or a date, such as 20240131, would parse as an IP address.
  if (!/[.。:/]/.test(href)) return false;
  const { url, setting } = readAddress(href);
  // In prose a word with a colon, such as "Subject:", would parse too.
  if (setting === 'address-bar') return !/^[^/:]*@/.test(href) || /^[^@]*\.(?:com|net|org)@/.test(href);
  return (
    /^[a-z][a-z\d+.-]*:[/\\]/i.test(href) ||
    (url !== null && /^(?:https?|mailto|tel|sms|urn|data|javascript|blob|magnet):./i.test(href))
  );
}

function withoutTrailingPunctuation(token: string): string {
  let end = token.length;
  const opens = token.includes('(');
  const closesItsOwn = (): boolean => opens && token[end - 1] === ')';
  while (end > 0 && ".,;:!?)'”’。、".includes(token.charAt(end - 1)) && !closesItsOwn()) end--;
  return token.slice(0, end);
}

/** A Markdown link, or a run up to the next space, quote or bracket. */
const TOKEN = /\[[^[\]]{0,2000}\]\([^\s()]+\)|[^\s"<>`|“„«»，；（）]+/g;

/** The URLs in a line of prose, or in a row of a table. */
export function urlsInText(text: string): Link[] {
  return (refang(text).match(TOKEN) ?? [])
    .flatMap((token) => (token.startsWith('[') ? token : token.split(/[,;](?=https?:\/\/)/i)))
    .flatMap((token) => {
      const cleaned = cleanPasted(token);
      const start = isUrl(cleaned.href) ? 0 : Math.max(0, cleaned.href.search(/https?:\/\//i));
      const href = withoutTrailingPunctuation(cleaned.href.slice(start).replace(/^[('‘]+/, ''));
      return isUrl(href) ? { href, text: cleaned.text } : [];
    });
}

/** Whether all of a line is one URL. Its path may hold spaces, as long as no other URL follows. */
function wholeLine(line: string): Link | null {
  const { href, text } = cleanPasted(line);
  const [front = '', ...words] = href.split(/\s/);
  const spacesInPath =
    !href.includes('\t') && /^(?:data|javascript):|[^/]\/[^/]/.test(front) && !words.some(isUrl);
  const joinsSeveral = /^[^?#]*[,;]"?https?:\/\/|[,;]$/i.test(href);
  return isUrl(front) && (words.length === 0 || spacesInPath) && !joinsSeveral ? { href, text } : null;
}

function linksOn(line: string, separator: string | undefined): Link[] {
  if (line.trimStart().startsWith('{')) {
    const read = readLine(line);
    if ('link' in read) return [read.link];
  }
  const cells = separator ? (line.match(new RegExp(`"[^"]*"|[^${separator}]+`, 'g')) ?? []) : [line];
  return cells.flatMap((cell) => wholeLine(cell) ?? urlsInText(cell));
}

/** Reads a pasted list or text. Null if it has too many lines. Empty lines and a title are passed over. */
export function readList(text: string): Listed[] | null {
  const lines = text
    .split(/\r\n|[\r\n]/)
    .map((line, at) => ({ line, number: at + 1 }))
    .filter(({ line }) => /[^\s\p{Cf},;"]/u.test(line));
  const firstUrl = lines
    .slice(0, MOST_TITLE_LINES + 1)
    .findIndex(({ line }) => linksOn(line, undefined).length > 0);
  const titles = lines.slice(0, Math.max(0, firstUrl));
  const body = lines.slice(titles.length);
  if (body.length > MOST_LINES) return null;
  // Column headings tell that commas or semicolons part the cells, and aren't part of a URL.
  const separator = /\S([,;])\S/.exec(titles.at(-1)?.line ?? '')?.[1];
  return body.flatMap(({ line, number }): Listed[] => {
    const links = linksOn(line, separator);
    return links.length > 0
      ? links.map((link) => ({ number, link }))
      : [{ number, link: { href: line.trim() }, problem: 'no-url' }];
  });
}
