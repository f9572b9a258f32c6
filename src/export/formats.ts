import { stringify } from 'csv-stringify/browser/esm/sync';
import { isWarning } from '../rules/finding';
import { reveal } from '../url/characters';
import type { Translate } from '../verdict/sentences';
import type { Status } from '../verdict/verdict';
import type { ExportRecord } from './records';

export type Format = 'json' | 'csv' | 'txt';

function toCsv(records: readonly ExportRecord[]): string {
  const rows = records.map(
    ({ level, site, href, url, text, hops, findings, trusted, page, kind, target, alt }) =>
      [
        level,
        site ?? '',
        href,
        url ?? '',
        text,
        hops.join(' '),
        findings.map(({ id }) => id).join(' '),
        findings[0]?.message ?? '',
        trusted[0]?.message ?? '',
        page,
        kind,
        target,
        alt,
      ]
        // A spreadsheet skips leading spaces before it looks for a formula.
        .map((cell) => reveal(cell).trimStart())
        // Where the list separator is a semicolon, quotes in mid-line don't hold, and what follows one starts a cell.
        .map((cell) => cell.replace(/;(?=[\s"]*[=+@-])/g, ";'")),
  );
  return stringify(rows, {
    header: true,
    columns: [
      'level',
      'site',
      'href',
      'url',
      'text',
      'hops',
      'findings',
      'message',
      'trusted',
      'page',
      'kind',
      'target',
      'alt',
    ],
    bom: true,
    quoted: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}

/** Leaves nothing that a mail or chat program would turn into a link. */
function defang(text: string): string {
  return reveal(text)
    .replace(/\bhttp(?=s?:)/gi, 'hxxp')
    .replace(/\b(ftp|file|javascript|data|mailto|tel):/gi, '$1[:]')
    .replace(/:\/\//g, '[://]')
    .replace(/[.。．｡](?=[\p{L}\p{N}])/gu, '[$&]');
}

function statusOfRecord({ level, url, findings, trusted }: ExportRecord): Status {
  if (!isWarning(level) && findings.some(({ id }) => id === 'not-checked')) return 'unchecked';
  return url === null ? 'invalid' : trusted.length > 0 && !isWarning(level) ? 'trusted' : level;
}

function toText(records: readonly ExportRecord[], translate: Translate, notes: readonly string[]): string {
  const blocks = records.flatMap((record, at) => {
    const { site, href, url, text, alt, kind, target, page, hops, findings, trusted } = record;
    const line = (label: string, value: string | null): string[] =>
      value
        ? [
            `  ${translate('punctuation.labelled', { label: translate(`report.${label}`), text: defang(value) })}`,
          ]
        : [];
    const lines = [
      translate(`level.${statusOfRecord(record)}`),
      ...line(kind.endsWith('form') ? kind : 'link', href),
      ...line('text', text),
      ...line('alt', alt === text ? null : alt),
      ...line('target', target === '_self' ? null : target),
      ...line('url', url === href ? null : url),
      ...hops.flatMap((hop) => line('hop', hop)),
      ...line('site', site),
      ...findings.map(({ message }) => `  - ${defang(message)}`),
      ...trusted.flatMap(({ message }) => line('trusted', message)),
    ];
    const heading = page === records[at - 1]?.page ? [] : line('page', page).map((one) => one.trim());
    return [...heading, lines.join('\n')];
  });
  return `${[translate('report.title', { count: records.length }), ...notes.map(defang), ...blocks].join('\n\n')}\n`;
}

export function formatRecords(
  records: readonly ExportRecord[],
  format: Format,
  translate: Translate,
  /** What the report should say was not read. */
  notes: readonly string[] = [],
): string {
  if (format === 'json') return `${JSON.stringify(records, null, 2)}\n`;
  return format === 'csv' ? toCsv(records) : toText(records, translate, notes);
}
