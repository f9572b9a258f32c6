import { DOCUMENTS, PROGRAMS, SCRIPTS_AND_DISKS, WEB_PAGES } from '../../knowledge/files';
import { isStranger } from '../../knowledge/site';
import { fitText } from '../../url/limits';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';
import { fileNamed, filesIn } from './program-download';

/** The false ending, with any padding that pushes the real ending out of view. */
const SEEMING_ENDING = /\.([a-z\d]{3,4})[\s_.+\u2800-]*$/;
const OVERRIDE = /[\u202d\u202e]/;

/**
 * A program or shortcut disguised as a document by a second ending, a bidirectional override that reverses its name, or
 * the link's text.
 */
export function disguisedFile({
  address,
  site,
  text,
  role,
}: HopEvidence): Found<'disguised-file', { ending: string; seems: string }> {
  const { pathname, search } = address.url;
  const isAttached = role === 'attachment';
  if (!site && !isAttached) return null;
  const isUnvouched = isAttached || (site !== null && isStranger(site));
  // A search for a file's name is no download, so the query counts only on a stranger's site.
  const files = isAttached ? fileNamed(pathname) : filesIn(isUnvouched ? pathname + search : pathname);
  for (const { stem, ending } of files) {
    const isProgram = PROGRAMS.has(ending);
    const isPage = isAttached && WEB_PAGES.has(ending);
    if (!isProgram && !isPage && !(SCRIPTS_AND_DISKS.has(ending) && isUnvouched)) continue;
    const found = {
      id: 'disguised-file',
      level: isProgram ? 'danger' : 'caution',
      part: 'path',
      ending,
    } as const;
    if (OVERRIDE.test(stem)) return { ...found, variant: 'override', seems: '' };
    const seems = SEEMING_ENDING.exec(stem.slice(-200))?.[1] ?? '';
    if (DOCUMENTS.has(seems)) return { ...found, variant: isPage ? 'page' : 'double', seems };
    // A file's name, or a type in brackets. "PDF Editor for Windows" is neither.
    const says = /(?:\S\.|\()([a-z\d]{3,4})(?![\w.])/.exec(fitText(text ?? '').toLowerCase())?.[1] ?? '';
    if (DOCUMENTS.has(says)) return { ...found, variant: 'text', seems: says };
  }
  return null;
}
