import { readFile } from 'node:fs/promises';
import { sourceOf, type Part } from '../input/part';
import { savedPage } from '../input/saved-page';
import { isWarning } from '../rules/finding';
import type { Judge } from '../verdict/judge';
import { PAGE } from './files';
import type { Row } from './view';

/** An HTML file that has an address is judged as a page too. It gets a row if it warns, or if its score is wanted. */
export async function pageRowOf(
  file: Pick<Part, 'page'> & { name: string },
  judge: Judge,
  isWanted: boolean,
): Promise<Row[]> {
  if (file.page === undefined || !PAGE.test(file.name)) return [];
  const link = savedPage(sourceOf({ content: await readFile(file.name) }).text(), file.page);
  const verdict = judge(link);
  return isWanted || isWarning(verdict.level)
    ? [{ link, verdict, place: { file: file.name, files: [] } }]
    : [];
}
