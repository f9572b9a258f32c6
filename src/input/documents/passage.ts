import { NUMBERING } from '../addresses';
import { inDoubt, onLine, type FoundLink, type Unread } from '../found';
import { linksInText } from '../plain-text';
import { linksInProse } from '../prose';

/** The addresses in a paragraph, a cell or a page of a document. There, a clause's number is none even if it stands alone. */
export function* linksInPassage(
  text: string,
  line: number,
  extent: 'passage' | 'column' = 'passage',
): Generator<FoundLink> {
  for (const found of linksInText(text, line, extent)) if (!NUMBERING.test(found.link.href)) yield found;
}

/** A link of a document. An address in its text is only a doubtful reading. */
export function* linkWithText(href: string, text: string, line: number): Generator<FoundLink> {
  yield onLine({ href, text: text.trim() }, line);
  yield* inDoubt(linksInProse(text, true), line);
}

/** Office keeps a link's fragment apart from it. */
export const withAnchor = (href: string | undefined, anchor: string | undefined): string | undefined =>
  href && anchor ? `${href}#${anchor}` : href;

const FIELD_LINK = /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s\\]\S*))(?:\s+\\l\s+"([^"]*)")?/i;

/** Where a field of Word or of rich text links to, if it is a link. */
export function hrefInField(code: string): string | undefined {
  const [, quoted, bare, anchor] = FIELD_LINK.exec(code) ?? [];
  return withAnchor(quoted ?? bare, anchor);
}

/** It takes its address from other cells or from a function. */
const COMPUTED_LINK = /HYPERLINK\((?!\s*"[^"]*"\s*[,;)])/i;
/** DDE starts another program. */
const STARTS_PROGRAM = /^[^"]{0,50}\w\|'|^\s*(?:of:=)?DDE(?:AUTO)?\b/i;

/** What a cell's formula holds, or a field that is no link. */
export function* itemsInCode(written: string, line: number): Generator<FoundLink | Unread> {
  const code = written.replace(/" ?& ?"/g, '');
  if (COMPUTED_LINK.test(code)) yield { unread: 'scripts', files: [] };
  if (STARTS_PROGRAM.test(code)) yield { unread: 'macros', files: [] };
  for (const link of linksInProse(code, true)) yield onLine(link, line);
}
