import { reveal } from '../url/characters';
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

/** The paragraphs of a report: one for each link, under the page that it is on. */
export function paragraphsOn(records: readonly ExportRecord[], translate: Translate): string[] {
  return records.flatMap((record, at) => {
    const { status, site, href, url, text, alt, kind, target, page, hops, findings, trusted } = record;
    const line = (label: string, value: string | null, disarm = defang): string[] =>
      value ? [`  ${labelled(label, disarm(value), translate)}`] : [];
    const lines = [
      translate(`level.${status}`),
      ...line(kind === 'page' || kind.endsWith('form') ? kind : 'link', href),
      ...line('text', text),
      ...line('alt', alt === text ? null : alt),
      ...line('target', target === '_self' ? null : target),
      ...line('url', url === href ? null : url),
      ...hops.flatMap((hop) => line('hop', hop)),
      ...line('site', site),
      ...findings.map(({ message }) => `  - ${defangSentence(message)}`),
      ...trusted.flatMap(({ message }) => line('trusted', message, defangSentence)),
    ];
    const heading = page === records[at - 1]?.page ? [] : line('page', page).map((one) => one.trim());
    return [...heading, lines.join('\n')];
  });
}

/** The defanged report. `notes` say what was not read. */
export function toText(
  records: readonly ExportRecord[],
  translate: Translate,
  notes: readonly string[] = [],
): string {
  const title = translate('report.title', { count: records.length });
  return `${[title, ...notes.map(defangSentence), ...paragraphsOn(records, translate)].join('\n\n')}\n`;
}
