import { isLinkRole } from '../input/found';
import { reveal } from '../url/characters';
import { ROLES } from '../url/link';
import type { Translate } from '../verdict/sentences';
import type { ExportRecord } from './records';

/** For our own sentences, in which `。` is a full stop. The hosts in them have plain dots. */
function defangSentence(text: string): string {
  return reveal(text)
    .replace(/\bhttp(?=s?:)/gi, 'hxxp')
    .replace(/\b(ftp|file|javascript|data|mailto|tel):/gi, '$1[:]')
    .replace(/:\/\//g, '[://]')
    .replace(/\.(?=[\p{L}\p{N}])/gu, '[.]');
}

/** Leaves nothing that a mail or chat program would turn into a link. */
export function defang(text: string): string {
  return defangSentence(text).replace(/[。．｡](?=[\p{L}\p{N}])/gu, '[$&]');
}

export function labelled(label: string, text: string, translate: Translate): string {
  return translate('punctuation.labelled', { label: translate(`report.${label}`), text });
}

/** The lines that say which file, mail and page a record is from. */
function headingOf({ file, mail, subject, from, date, page }: ExportRecord, translate: Translate): string {
  return Object.entries({ file, mail, 'mail-subject': subject, sender: from, date, page })
    .flatMap(([label, value]) =>
      value
        ? labelled(label, label === 'date' ? reveal(String(value)) : defang(String(value)), translate)
        : [],
    )
    .join('\n');
}

/** The paragraphs of a report: one for each link, under the file, mail or page that it is in. */
export function paragraphsOn(records: readonly ExportRecord[], translate: Translate): string[] {
  const headings = records.map((record) => headingOf(record, translate));
  const said = new Set<string>();
  return records.flatMap((record, at) => {
    const {
      status,
      site,
      href,
      url,
      text,
      alt,
      kind,
      target,
      hops,
      findings,
      trusted,
      sha256,
      authentication,
    } = record;
    const line = (label: string, value: string | null | undefined, disarm = defang): string[] =>
      value ? [`  ${labelled(label, disarm(value), translate)}`] : [];
    const lines = [
      translate(`level.${status}`),
      ...line(ROLES.some((role) => role === kind) ? kind : 'link', href),
      ...line('text', text),
      ...line('alt', alt === text ? null : alt),
      ...line('target', target === '_self' ? null : target),
      ...line('url', url === href ? null : url),
      ...hops.flatMap((hop) => line('hop', hop)),
      ...line('site', site),
      ...line('sha256', kind === 'attachment' ? sha256 : null),
      ...[...findings.map(({ message }) => message), authentication ?? []]
        .flat()
        .map((message) => `  - ${defangSentence(message)}`),
      ...trusted.flatMap(({ message }) => line('trusted', message, defangSentence)),
    ];
    const heading = headings[at] === headings[at - 1] ? '' : headings[at];
    const paragraph = lines.join('\n');
    // Links that are given by their site alone would repeat each other.
    if (heading) said.clear();
    if (said.has(paragraph)) return [];
    if (!href) said.add(paragraph);
    return [...(heading ? [heading] : []), paragraph];
  });
}

/** The defanged report. */
export function toText(records: readonly ExportRecord[], translate: Translate, note?: string): string {
  const count = records.filter(({ kind }) => kind !== 'unread' && isLinkRole(kind)).length;
  return `${[translate('report.title', { count }), ...(note ? [note] : []), ...paragraphsOn(records, translate)].join('\n\n')}\n`;
}
