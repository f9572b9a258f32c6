import { onLine, type FoundLink, type Unread } from '../found';
import { linksInText } from '../plain-text';
import { linksInProse } from '../prose';

/** In a document, four small numbers are a clause or a version, and not an IP address. */
const NUMBERING = /^(?:[12]?\d\.){3}[12]?\d$/;

/** The addresses in a paragraph, a cell or a page of a document. */
export function* linksInPassage(text: string, line: number): Generator<FoundLink> {
  for (const found of linksInText(text, line, true)) if (!NUMBERING.test(found.link.href)) yield found;
}

/** It takes its address from other cells or from a function. */
const COMPUTED_LINK = /HYPERLINK\((?!\s*"[^"]*"\s*[,;)])/i;
/** A DDE formula starts another program. */
const STARTS_PROGRAM = /^[^"]{0,50}\w\|'/;

export function* itemsInFormula(written: string, line: number): Generator<FoundLink | Unread> {
  const formula = written.replace(/" ?& ?"/g, '');
  if (COMPUTED_LINK.test(formula)) yield { unread: 'scripts', files: [] };
  if (STARTS_PROGRAM.test(formula)) yield { unread: 'macros', files: [] };
  for (const link of linksInProse(formula, true)) yield onLine(link, line);
}
