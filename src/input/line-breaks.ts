// A URL ends with its line, unless it can't end there. Each other way to join lines is offered as a doubtful reading.
import { hasScheme, isAddress, isBareAddress } from './addresses';
import { cleanPasted } from './clean';
import { inDoubt, onLine, type FoundLink } from './found';
import { linksInLine } from './line';
import type { Line } from './lines';

const QUOTING = /^(?:> ?)+/;
const MOST_PIECES = 12;
const LONGEST_PIECE = 2000;

/** An address, or the first letters of a scheme, that runs to the end of a word. */
const OPEN_ADDRESS = /(?:h[tx]{2}ps?[[:]|\bwww\.|(?<=\w)@)(?!.*<h).*(?<![>)\]"])$|(?<![a-z])ht{0,2}p?s?$/i;

/** Whether an address gets as far as a site's whole name. */
function hasWholeHost(address: string): boolean {
  const [, host = ''] =
    /^(?:https?:\/\/(?:[^/?#]*@)?|@|(?=www\.))([^/?#]*)/i.exec(cleanPasted(address).href) ?? [];
  const name = host.replace(/[.,;:!)>]+$/, '');
  return /^localhost|^\[|:\d/.test(name) || isBareAddress(name, !/\.[A-Z][a-z]/.test(name));
}

/** The first word of each next line, for as long as the lines have only one. A new URL goes on from nothing. */
function wordsAfter(lines: readonly Line[], at: number): string[] {
  const words: string[] = [];
  for (const { text, number } of lines.slice(at + 1, at + 1 + MOST_PIECES)) {
    const [word = '', other] = text.slice(0, LONGEST_PIECE).replace(QUOTING, '').trimEnd().split(/\s/, 2);
    if (!word || number !== (lines[at + words.length]?.number ?? 0) + 1 || hasScheme(cleanPasted(word).href))
      break;
    words.push(word);
    if (other !== undefined) break;
  }
  return words;
}

/**
 * The readings of an address with one, two and more of the next words. `needed` says how many of them it can't do
 * without: an address in angle brackets goes on to the closing one, and none ends within its host's name.
 */
function joiningsOf(
  start: string,
  words: readonly string[],
  isInBrackets: boolean,
): { all: string[]; needed: number } {
  const all = words.map((_, at) => start + words.slice(0, at + 1).join(''));
  const closing = isInBrackets ? words.findIndex((word) => word.includes('>')) : -1;
  if (closing >= 0) return { all: [], needed: closing + 1 };
  const hasEndedHost = /[^/]\/(?!\/)|[?#]/.test(start);
  if (!hasEndedHost && !hasWholeHost(start))
    return { all: all.filter(hasWholeHost), needed: all.findIndex(hasWholeHost) + 1 };
  // A word after a whole host is mostly a speaker's name, or the next entry of a list.
  const [first = ''] = words;
  const isOwnEntry = /^[^.]/.test(first) && isAddress(first);
  return { all: hasEndedHost ? all : isOwnEntry ? [] : all.filter(hasWholeHost), needed: 0 };
}

/** Plain mail has a link's target in angle brackets after its text, and may break the line between them. */
function isTargetOf(lastWord: string, next = ''): boolean {
  return (
    /^[>\s]*<(?:https?|hxxps?)[[:]/i.test(next) &&
    !lastWord.endsWith('>') &&
    isAddress(cleanPasted(lastWord).href)
  );
}

/** What a URL goes on with, and no word of a sentence or an entry of a list does. */
const seemsToGoOn = (word = ''): boolean =>
  /[/=&%?#_][a-z\d]/i.test(word) && /[a-z]/i.test(word) && !isAddress(word);

/** The links in running text. No line shorter than `shortestBroken` was broken for its length. */
export function* linksInLines(lines: readonly Line[], shortestBroken: number): Generator<FoundLink, void> {
  for (let at = 0; at < lines.length; at++) {
    const { text = '', number = 0 } = lines[at] ?? {};
    let line = text.trimEnd();
    const lastWord = (): string => line.slice(line.lastIndexOf(' ') + 1).slice(-LONGEST_PIECE);
    const next = lines[at + 1];
    if (next?.number === number + 1 && isTargetOf(lastWord(), next.text))
      line += lines[++at]?.text.replace(/^[>\s]+/, '').trimEnd();
    const { 0: start = '', index = 0 } = OPEN_ADDRESS.exec(lastWord()) ?? {};
    const isInBrackets = lastWord()[index - 1] === '<';
    const words = start && (isInBrackets || line.length >= shortestBroken) ? wordsAfter(lines, at) : [];
    const { all, needed } =
      words.length > 0 ? joiningsOf(start, words, isInBrackets) : { all: [], needed: 0 };
    const name = lastWord().slice(0, index);
    const pieces = lines
      .slice(at + 1, at + 1 + needed)
      .map((piece) => piece.text.replace(QUOTING, '').trimEnd());
    at += needed;
    const wrapped = needed > 0 ? 'joined' : all.length > 0 && seemsToGoOn(words[0]) && 'may-go-on';
    const links = [...linksInLine(line + pieces.join(''))];
    const broken = wrapped && links.findLast(({ href }) => href.startsWith(start.slice(0, -1)));
    for (const link of links) {
      yield wrapped && link === broken ? { ...onLine(link, number), wrapped } : onLine(link, number);
      // An address that is shown as a link's text is one that a person may type.
      if (link.text && isAddress(link.text)) yield* inDoubt([{ href: link.text }], number);
    }
    for (const joined of all.toReversed())
      for (const found of inDoubt(linksInLine(name + joined), number)) yield { ...found, wrapped: 'joined' };
  }
}
