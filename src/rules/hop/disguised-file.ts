import { DOCUMENTS, PROGRAMS, SCRIPTS_AND_DISKS } from '../../knowledge/files';
import { isStranger } from '../../knowledge/site';
import { fitText } from '../../url/limits';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';
import { filesIn } from './program-download';

/** Padding pushes the real ending out of a window's sight. */
const SEEMING_ENDING = /\.([a-z\d]{3,4})[\s_.+\u2800-]*$/;
const OVERRIDE = /[\u202d\u202e]/;

/** A program or a shortcut that passes for a document: by a second ending, an override that turns its name round, or the link's text. */
export function disguisedFile({
  address,
  site,
  text,
}: HopEvidence): Found<'disguised-file', { ending: string; seems: string }> {
  if (!site) return null;
  // A search for a file's name is no download, so the query counts only on a stranger's site.
  const { pathname, search } = address.url;
  for (const { stem, ending } of filesIn(isStranger(site) ? pathname + search : pathname)) {
    const isProgram = PROGRAMS.has(ending);
    if (!isProgram && !(SCRIPTS_AND_DISKS.has(ending) && isStranger(site))) continue;
    const found = {
      id: 'disguised-file',
      level: isProgram ? 'danger' : 'caution',
      part: 'path',
      ending,
    } as const;
    if (OVERRIDE.test(stem)) return { ...found, variant: 'override', seems: '' };
    const seems = SEEMING_ENDING.exec(stem.slice(-200))?.[1] ?? '';
    if (DOCUMENTS.has(seems)) return { ...found, variant: 'double', seems };
    // A file's name, or a type in brackets. "PDF Editor for Windows" is neither.
    const says = /(?:\S\.|\()([a-z\d]{3,4})(?![\w.])/.exec(fitText(text ?? '').toLowerCase())?.[1] ?? '';
    if (DOCUMENTS.has(says)) return { ...found, variant: 'text', seems: says };
  }
  return null;
}
