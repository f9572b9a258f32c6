import Papa from 'papaparse';
import { reveal } from '../url/characters';
import type { Translate } from '../verdict/sentences';
import type { ExportRecord } from './records';
import { toText } from './text';

export type Format = 'json' | 'csv' | 'txt';

const COLUMNS =
  'level site href url text hops findings message trusted page kind target alt file mail subject from date place sha256 authentication'.split(
    ' ',
  ) as (keyof ExportRecord | 'message')[];

function toCsv(records: readonly ExportRecord[]): string {
  const rows = records.map(({ hops, findings, trusted, ...plain }) => {
    const cells = {
      ...plain,
      hops: hops.join(' '),
      findings: findings.map(({ id }) => id).join(' '),
      message: findings[0]?.message,
      trusted: trusted[0]?.message,
    };
    return (
      COLUMNS
        // A spreadsheet skips leading spaces before it looks for a formula.
        .map((column) => reveal(String(cells[column] ?? '')).trimStart())
        // A spreadsheet that splits at semicolons ignores quotes in mid-line, so a formula could start after a
        // semicolon.
        .map((cell) => cell.replace(/;(?=[\s"]*[=+@-])/g, ";'"))
    );
  });
  // The byte order mark tells Excel that the text is UTF-8.
  return `\ufeff${Papa.unparse([COLUMNS, ...rows], { quotes: true, escapeFormulae: true })}\r\n`;
}

export function formatRecords(
  records: readonly ExportRecord[],
  format: Format,
  translate: Translate,
  /** Says in a report that a filter has left links out. */
  note?: string,
): string {
  if (format === 'json') return `${JSON.stringify(records, null, 2)}\n`;
  return format === 'csv' ? toCsv(records) : toText(records, translate, note);
}
