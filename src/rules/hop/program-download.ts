import { PROGRAMS, SCRIPTS_AND_DISKS } from '../../knowledge/files';
import { percentDecode } from '../../url/percent';
import type { HopEvidence } from '../evidence';
import type { Found } from '../finding';

const MAY_HOLD_PROGRAM = new RegExp(
  `(?:\\.|%2e)(?:${[...PROGRAMS, ...SCRIPTS_AND_DISKS].join('|')})(?![a-z\\d])`,
  'i',
);

/** The pieces of a path or a query that may name a program. A server can ignore whatever follows one, so all count. */
export function filesIn(text: string): { stem: string; ending: string }[] {
  if (!MAY_HOLD_PROGRAM.test(text)) return [];
  return text.split(/[/;?&=]/).flatMap((segment) => {
    const name = percentDecode(segment).toLowerCase().trim();
    const dot = name.lastIndexOf('.');
    return dot > 0 ? { stem: name.slice(0, dot), ending: name.slice(dot + 1) } : [];
  });
}

export function programDownload({
  address: { url },
  site,
}: HopEvidence): Found<'program-download', { ending: string }> {
  const ending = filesIn(url.pathname).at(-1)?.ending ?? '';
  return site && PROGRAMS.has(ending)
    ? { id: 'program-download', level: 'note', part: 'path', ending }
    : null;
}
