import { PROGRAMS, SCRIPTS_AND_DISKS } from '../../knowledge/files';
import { percentDecode } from '../../url/percent';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

const MAY_HOLD_PROGRAM = new RegExp(
  `(?:\\.|%2e)(?:${[...PROGRAMS, ...SCRIPTS_AND_DISKS].join('|')})(?![a-z\\d])`,
  'i',
);

/** A name as its stem and its ending, if it has one. Windows drops the dots and spaces at its end. */
export function fileNamed(segment: string): { stem: string; ending: string }[] {
  const name = percentDecode(segment)
    .toLowerCase()
    .trim()
    .replace(/[. ]{1,50}$/, '');
  const dot = name.lastIndexOf('.');
  return dot > 0 ? [{ stem: name.slice(0, dot), ending: name.slice(dot + 1) }] : [];
}

/**
 * The pieces of a path or query that may name a program. All are checked, since a server can ignore whatever follows a
 * file name.
 */
export function filesIn(text: string): { stem: string; ending: string }[] {
  return MAY_HOLD_PROGRAM.test(text) ? text.split(/[/;?&=]/).flatMap(fileNamed) : [];
}

export function programDownload({
  address: { url },
  site,
  role,
  inMail,
}: HopEvidence): Found<'program-download', { ending: string }> {
  const ending = filesIn(url.pathname).at(-1)?.ending ?? '';
  if (role === 'attachment' && inMail && (PROGRAMS.has(ending) || SCRIPTS_AND_DISKS.has(ending)))
    return { id: 'program-download', level: 'caution', part: 'path', variant: 'attached', ending };
  return site && PROGRAMS.has(ending)
    ? { id: 'program-download', level: 'note', part: 'path', ending }
    : null;
}
