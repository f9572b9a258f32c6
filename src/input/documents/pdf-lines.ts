// A PDF's column may have any width, and breaks an address wherever the line is full.
import { hasScheme, isHalfHost } from '../addresses';
import { inDoubt, type FoundLink } from '../found';
import { linksInProse } from '../prose';
import { linksInPassage } from './passage';

/** An address at the end of a line, with the first word of each line after it for as long as they have only one. */
const AT_LINE_END = /(?:https?:\/\/|\bwww\.|(?<=\w)@)\S{0,2000}(?: ?\n(?!https?:)\S{1,200}){1,10}/g;
/** In a very narrow column even the scheme is broken, and the address is a run of short lines. */
const SHORT_LINES = /(?<!\S)\S{1,14}(?: ?\n\S{1,14}(?!\S)){2,60}/g;

function cannotEnd(start: string, next: string): boolean {
  const breaksAtDot = (start.endsWith('.') ? /^(?=.*[a-z])[a-z\d-]+[./]\S/ : /^\.[a-z\d]/).test(next);
  return (
    !hasScheme(next) &&
    (isHalfHost(start.replace(/^@|^(?=www)/, 'https://').replace(/[.,;)]$/, '')) ||
      /[-=&?]$/.test(start) ||
      breaksAtDot)
  );
}

/** A host that looks whole may still go on, as `paypal.co` does with `m.evil.example`. So may a path after a slash. */
const mayGoOn = (start: string, next: string): boolean =>
  /^https?:\/\/[^/]*(?:\/.+\/)?$/.test(start) && /^(?!www\.)[a-z\d.-]*[./][^@]*$/.test(next);

/** Joins the pieces of an address while `goesOn` is true. Returns the joined address, then the remaining pieces. */
function joined([first = '', ...rest]: string[], goesOn: typeof cannotEnd): string[] {
  return rest[0] !== undefined && goesOn(first, rest[0])
    ? joined([first + rest[0], ...rest.slice(1)], goesOn)
    : [first, ...rest];
}

export function* linksInColumn(text: string): Generator<FoundLink> {
  const longer: string[] = [];
  /** The start of each joined address, up to the first character of its second line. */
  const seams: string[] = [];
  const likeliest = text.replace(AT_LINE_END, (lines) => {
    const pieces = lines.split(/ ?\n/);
    longer.push(joined(pieces, (start, next) => cannotEnd(start, next) || mayGoOn(start, next))[0] ?? '');
    const likely = joined(pieces, cannotEnd);
    if (likely.length < pieces.length) seams.push(`${pieces[0]}${pieces[1]?.charAt(0)}`);
    return likely.join('\n');
  });
  for (const found of linksInPassage(likeliest, 1))
    yield seams.some((seam) => found.link.href.startsWith(seam)) ? { ...found, wrapped: 'joined' } : found;
  for (const [lines] of text.matchAll(SHORT_LINES)) longer.push(lines.replace(/ ?\n/g, ''));
  for (const address of longer) yield* inDoubt(linksInProse(address, true), 1);
}
