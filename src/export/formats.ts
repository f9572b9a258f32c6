import { stringify } from 'csv-stringify/browser/esm/sync';
import { reveal } from '../url/characters';
import type { Translate } from '../verdict/sentences';
import type { ExportRecord } from './records';
import { toText } from './text';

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
