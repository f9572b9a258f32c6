import { stringify } from 'csv-stringify/browser/esm/sync';
import { reveal } from '../url/characters';
import type { Translate } from '../verdict/sentences';
import type { ExportRecord } from './records';

export type Format = 'json' | 'csv' | 'txt';

function toCsv(records: readonly ExportRecord[]): string {
  const rows = records.map(({ level, site, href, url, text, hops, findings }) =>
    [
      level,
      site ?? '',
      href,
      url ?? '',
      text,
      hops.join(' '),
      findings.map(({ id }) => id).join(' '),
      findings[0]?.message ?? '',
    ]
      // A spreadsheet skips leading spaces before it looks for a formula.
      .map((cell) => reveal(cell).trimStart())
      // Where the list separator is a semicolon, quotes in mid-line don't hold, and what follows one starts a cell.
      .map((cell) => cell.replace(/;(?=[\s"]*[=+@-])/g, ";'")),
  );
  return stringify(rows, {
    header: true,
    columns: ['level', 'site', 'href', 'url', 'text', 'hops', 'findings', 'message'],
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

function toText(records: readonly ExportRecord[], translate: Translate): string {
  const blocks = records.map(({ level, site, href, url, text, hops, findings }) => {
    const line = (label: string, value: string | null): string[] =>
      value ? [`  ${translate(`report.${label}`)}: ${defang(value)}`] : [];
    return [
      translate(
        `level.${findings.some(({ id }) => id === 'not-checked') ? 'unchecked' : url === null ? 'invalid' : level}`,
      ),
      ...line('link', href),
      ...line('text', text),
      ...line('url', url === href ? null : url),
      ...hops.flatMap((hop) => line('hop', hop)),
      ...line('site', site),
      ...findings.map(({ message }) => `  - ${defang(message)}`),
    ].join('\n');
  });
  return `${[translate('report.title', { count: records.length }), ...blocks].join('\n\n')}\n`;
}

export function formatRecords(
  records: readonly ExportRecord[],
  format: Format,
  translate: Translate,
): string {
  if (format === 'json') return `${JSON.stringify(records, null, 2)}\n`;
  return format === 'csv' ? toCsv(records) : toText(records, translate);
}
