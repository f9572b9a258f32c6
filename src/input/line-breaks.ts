import { hasScheme, isAddress } from './addresses';
import { cleanPasted } from './clean';
import { onLine, type FoundLink } from './found';
import { linksInLine } from './line';

/** Mailers break a line at 60 to 80 characters, or a few sooner to end it at a word. */
const SHORTEST_BROKEN = 55;
const LONGEST_BROKEN = 80;
const QUOTING = /^(?:> ?)+/;

/** A date or a time, a file's hash, an email address, a rule of punctuation, or something in brackets. */
const STANDS_ALONE = /^[\d./:-]{6,10}$|^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})$|^[^/?=]+@|^\W+$|^[<[(]/;

/** Whether the next line goes on with a URL that reaches the end of this one. */
function goesOn(url: string, line: string, next: string): FoundLink['wrapped'] {
  const [word = '', ...others] = next.trimEnd().split(/\s/, 2);
  const isInBrackets = line.endsWith(`<${url}`) && word.includes('>');
  if (!word || hasScheme(cleanPasted(word).href) || (line.length < SHORTEST_BROKEN && !isInBrackets))
    return undefined;
  if (isInBrackets) return 'joined';
  const hasPath = /[^/]\/(?!\/)/.test(url);
  if ((isAddress(word) && (hasPath || word.startsWith('www.'))) || STANDS_ALONE.test(word)) return undefined;
  const looksLikeUrl = /[/=&%?#_]\w|\.[a-z]{2}|^(?=.*\d)(?=.*[a-z])[\w-]{8}/i.test(word.slice(0, 200));
  if (looksLikeUrl && (others.length === 0 || !hasPath)) return 'joined';
  return line.length <= LONGEST_BROKEN && (looksLikeUrl || (others.length === 0 && /^[a-z\d]/.test(word)))
    ? 'may-go-on'
    : undefined;
}

/** The links in running text. A URL that a mailer has broken across lines is put together again. */
export function* linksInLines(lines: readonly string[], firstLine = 1): Generator<FoundLink, void> {
  for (let at = 0; at < lines.length; at++) {
    const line = firstLine + at;
    const joined = [lines[at] ?? ''];
    const lastWord = joined[0]?.slice(joined[0].lastIndexOf(' ') + 1) ?? '';
    const url = lastWord.slice(Math.max(0, lastWord.search(/h[tx]{2}ps?[[:]/i)));
    let wrapped: FoundLink['wrapped'];
    const start = cleanPasted(url).href;
    while (hasScheme(start) && !/[>)\]"]$/.test(joined.at(-1) ?? '')) {
      const next = (lines[at + 1] ?? '').replace(QUOTING, '');
      const outcome = goesOn(url + (joined[1] ?? ''), lines[at] ?? '', next);
      wrapped = outcome ?? wrapped;
      if (outcome !== 'joined') break;
      joined.push(next);
      at++;
      if (/\s/.test(next)) break;
    }
    for (const link of linksInLine(joined.join('')))
      yield wrapped && link.href.startsWith(start.slice(0, -1))
        ? { ...onLine(link, line), wrapped }
        : onLine(link, line);
  }
}
