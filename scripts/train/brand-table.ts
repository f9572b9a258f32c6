// Reads the table that contributors edit. docs/brands.md describes its columns.
import { readFileSync } from 'node:fs';
import { SECTORS, type Brand } from '../../src/knowledge/brands';

export const BRANDS_FILE = 'assets/brands/brands.tsv';

const LISTS = ['tokens', 'domains', 'alsoOwns', 'mailDomains'] as const;
const COLUMNS = ['name', 'sector', 'owner', 'aliases', ...LISTS, 'members'] as const;

export type BrandRow = Readonly<Record<(typeof COLUMNS)[number], string> & Pick<Brand, 'sector'>>;

export function rowOf(cells: readonly string[]): BrandRow {
  const cell = (nth: number): string => cells[nth]?.trim().replace(/ +/g, ' ') ?? '';
  return Object.fromEntries(COLUMNS.map((column, nth) => [column, cell(nth)])) as BrandRow;
}

function problemIn(row: BrandRow, cells: number): string | undefined {
  if (cells > COLUMNS.length) return `it has more than ${COLUMNS.length} columns`;
  if (!SECTORS.some((sector) => sector === row.sector))
    return `its sector is "${row.sector}", and must be one of ${SECTORS.join(', ')}`;
  const list = LISTS.find((column) => /[^a-z\d.! -]/.test(row[column]));
  return (
    list && `its ${list} may hold only small letters, digits, dots and hyphens, with spaces between the items`
  );
}

export function readBrandRows(text = readFileSync(BRANDS_FILE, 'utf8')): BrandRow[] {
  return text.split('\n').flatMap((line, at) => {
    if (at === 0 || line.trim() === '') return [];
    const cells = line.trimEnd().split('\t');
    const row = rowOf(cells);
    const problem = problemIn(row, cells.length);
    if (problem) throw new Error(`Line ${at + 1} of ${BRANDS_FILE} is wrong: ${problem}.`);
    return row;
  });
}
