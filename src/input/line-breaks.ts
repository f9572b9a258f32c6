import { hasScheme, isAddress, isHalfHost } from './addresses';
import { cleanPasted } from './clean';
import { inDoubt, onLine, type FoundLink } from './found';
import { linksInLine, mayHoldLink } from './line';
import type { Line } from './lines';

/** Mailers break a line at 60 to 80 characters, or a few sooner to end it at a word. */
const SHORTEST_BROKEN = 55;
const LONGEST_BROKEN = 80;
/** A line that is cut in mid-word is filled to about this length. */
const SHORTEST_FULL = 70;
const QUOTING = /^(?:> ?)+/;

/** A date or a time, a file's hash, an email address, a rule of punctuation, a label, or something in brackets. */
const STANDS_ALONE =
  /^[\d./:-]{6,10}$|^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64})$|^[^/?=]+@|^\W+$|^[\w.-]+:|^[<[(]/;

const hasPath = (url: string): boolean => /[^/]\/(?!\/)/.test(url);

/** How likely it is that the next line continues a URL. Even if `unlikely`, the joined URL is judged as well. */
type Likelihood = 'likely' | 'possible' | 'unlikely' | null;

/** `start` is the URL as far as its first line has it. */
function goesOn(start: string, line: string, next: string, isInBrackets: boolean): Likelihood {
  const [word = '', other] = next.slice(0, 2000).trimEnd().split(/\s/, 2);
  const { href } = cleanPasted(word);
  if (!word || hasScheme(href)) return null;
  if (isInBrackets) return 'likely';
  if (line.length < SHORTEST_BROKEN) return null;
  const isInPath = hasPath(start);
  // Only punctuation usually continues a complete host. A word there is a speaker's name or a preview of the link.
  const endsWholeHost = !isInPath && !isHalfHost(start) && !/^[./?#:@-]/.test(word);
  if (endsWholeHost)
    return line.length >= SHORTEST_FULL && line.length <= LONGEST_BROKEN && /^[a-z\d-]+\..*\//.test(word)
      ? 'unlikely'
      : null;
  if ((isAddress(href) && isInPath) || STANDS_ALONE.test(word)) return isInPath ? 'unlikely' : null;
  const looksLikeUrl = /[/=&%?#_]\w|\.[a-z]{2}|^(?=.*\d)(?=.*[a-z])[\w-]{8}/i.test(word.slice(0, 200));
  const hasParameter = /&[\w-]+=/.test(word);
  if (hasParameter || (looksLikeUrl && (other === undefined || !isInPath))) return 'likely';
  const mayBe = looksLikeUrl || (other === undefined && /^[a-z\d]/.test(word));
  return line.length <= LONGEST_BROKEN && mayBe ? 'possible' : null;
}

const lastWordOf = (line: string): string => line.slice(line.lastIndexOf(' ') + 1);

/** Plain mail has a link's target in angle brackets after its text, and may break the line between them. */
function isTargetOf(line: string, next: string): boolean {
  return (
    /^\s*<(?:https?|hxxps?)[[:]/i.test(next) &&
    !line.endsWith('>') &&
    isAddress(cleanPasted(lastWordOf(line)).href)
  );
}

/** The links in running text. A URL that a mailer has broken across lines is put together again. */
export function* linksInLines(lines: readonly Line[]): Generator<FoundLink, void> {
  const after = (at: number): string =>
    lines[at + 1]?.number === (lines[at]?.number ?? 0) + 1
      ? (lines[at + 1]?.text.replace(QUOTING, '') ?? '')
      : '';
  for (let at = 0; at < lines.length; at++) {
    const { text: first = '', number = 0 } = lines[at] ?? {};
    if (!mayHoldLink(first)) continue;
    const line = isTargetOf(first.trimEnd(), after(at)) ? first.trimEnd() + after(at++).trimStart() : first;
    const lastWord = lastWordOf(line);
    const urlAt = lastWord.search(/h[tx]{2}ps?[[:](?!.*<h)/i);
    const start = urlAt < 0 ? '' : cleanPasted(lastWord.slice(urlAt)).href;
    const pieces = [line];
    let likelihood: Likelihood = null;
    for (let last = line; hasScheme(start) && !/[>)\]"]$/.test(last); pieces.push((last = after(at++)))) {
      const isInBrackets = lastWord[urlAt - 1] === '<' && /^[^\s<]+(?:>|$)/.test(after(at));
      const isOpen = pieces.length === 1 || !/\s/.test(last);
      likelihood = isOpen ? goesOn(start + (pieces[1] ?? ''), line, after(at), isInBrackets) : null;
      if (likelihood !== 'likely') break;
    }
    const joined = pieces.join('');
    const wrapped = likelihood === 'possible' ? 'may-go-on' : pieces.length > 1 ? 'joined' : undefined;
    for (const link of linksInLine(joined)) {
      yield wrapped && link.href.startsWith(start.slice(0, -1))
        ? { ...onLine(link, number), wrapped }
        : onLine(link, number);
      // An address that is shown as a link's text is one that a person may type.
      if (link.text && isAddress(link.text)) yield* inDoubt([{ href: link.text }], number);
    }
    // Judge each joined line by itself too, except a first line that ends in the middle of the host.
    if (pieces.length > 1)
      for (const piece of pieces.slice(Number(isHalfHost(start)))) yield* inDoubt(linksInLine(piece), number);
    if (likelihood)
      yield* inDoubt(linksInLine(lastWordOf(joined) + (after(at).split(/\s/, 1)[0] ?? '')), number);
  }
}
