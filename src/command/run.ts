// One run of the command over its files and URLs.
import { createReadStream, existsSync } from 'node:fs';
import type { Contents } from '../input/contents';
import { isLinkRole, type Unread } from '../input/found';
import { readInspectInput } from '../input/inspect-line';
import type { PictureTools } from '../input/part';
import { rowsOf } from '../input/rows';
import { sentenceOn, whyNotRead } from '../input/sentences';
import { isWarning, severity } from '../rules/finding';
import type { Link } from '../url/link';
import type { Judge } from '../verdict/judge';
import type { Translate } from '../verdict/sentences';
import { isUnchecked, type Verdict } from '../verdict/verdict';
import type { Options } from './arguments';
import { filesAt, whyNotOpened, type GivenFile } from './files';
import type { CommandSettings } from './settings';
import { inputLines, print, printError, showProgress } from './terminal';
import type { Row, View } from './view';

export interface Run extends Omit<CommandSettings, 'lists'> {
  readonly options: Options;
  readonly judge: Judge;
  readonly view: View;
  readonly translate: Translate;
  readonly loadPictureTools: () => Promise<PictureTools>;
}

export interface Outcome {
  readonly totals: Record<'files' | 'links' | 'danger' | 'caution' | 'unread', number>;
  /** A warning reached the level of `--fail-on`. */
  hasWarned: boolean;
  hasFailed: boolean;
}

export async function inspectAll({
  options,
  judge,
  view,
  translate,
  ignoresUrl,
  ignoresPath,
  loadPictureTools,
}: Run): Promise<Outcome> {
  const { urls, paths, base, failOn } = options;
  const totals = { files: 0, links: 0, danger: 0, caution: 0, unread: 0 };
  const outcome: Outcome = { totals, hasWarned: false, hasFailed: false };

  /** Counts a link, and says so, unless the settings ignore it. */
  function counts({ href, role }: Link, { level, address }: Verdict): boolean {
    if (ignoresUrl(href) || ignoresUrl(address.url?.href ?? href)) return false;
    if (isLinkRole(role)) totals.links++;
    if (isWarning(level)) totals[level]++;
    outcome.hasWarned ||= failOn !== undefined && severity(level) >= severity(failOn);
    showProgress(() => translate('command.progress', totals));
    return true;
  }

  function complain(where: readonly (string | undefined)[], sentence: string, isFailure = true): void {
    printError(`${where.filter(Boolean).join(' › ')}: ${sentence}`);
    totals.unread++;
    outcome.hasFailed ||= isFailure;
  }

  /** A verdict takes much more memory than a link, so each is printed before the next is made. */
  function* counted(...lists: Iterable<Row>[]): Generator<Row> {
    for (const rows of lists) for (const row of rows) if (counts(row.link, row.verdict)) yield row;
  }

  async function report(
    { name, page, format }: GivenFile,
    pageRows: Row[],
    contents: Contents,
  ): Promise<void> {
    for (const line of view.file(counted(pageRows, rowsOf(contents.links, judge)), contents))
      await print(line);
    // The scripts of a site's own pages and docs are no part of a check of their links.
    const isSitesOwn = ({ unread, files, mail }: Unread): boolean =>
      (page !== undefined || format !== undefined) && !mail && files.length === 0 && unread === 'scripts';
    for (const part of contents.unread.filter((one) => !isSitesOwn(one))) {
      const mail = part.mail && translate('mail.number', { number: part.mail.number });
      complain([name, mail], sentenceOn(part, translate), part.isRefusal ?? failOn !== undefined);
    }
  }

  async function inspectFile(file: GivenFile): Promise<void> {
    const [{ readFile }, { pageRowOf }] = await Promise.all([
      import('../input/read-file'),
      import('./page-row'),
    ]);
    totals.files++;
    for await (const contents of readFile(file, createReadStream(file.name), await loadPictureTools())) {
      const isRefused = contents.unread.some(({ isRefusal }) => isRefusal);
      await report(file, isRefused ? [] : await pageRowOf(file, judge, options.explain), contents);
    }
  }

  async function inspectPath(path: string): Promise<void> {
    let isEmpty = !ignoresPath(path, true) && !ignoresPath(path, false);
    for await (const file of filesAt(path, base, ignoresPath)) {
      isEmpty = false;
      if (!('error' in file))
        await inspectFile(file).catch((error: Error) =>
          complain([file.name], whyNotOpened(error, translate)),
        );
      else
        complain(
          [file.name],
          file.error ? whyNotOpened(file.error, translate) : translate('command.not-a-file'),
          file.error !== null || failOn !== undefined,
        );
    }
    if (isEmpty) complain([path], whyNotRead('empty', translate));
  }

  function countUnchecked(): void {
    totals.unread++;
    outcome.hasFailed ||= failOn !== undefined;
  }

  function linesFor(line: string): Iterable<string> {
    const read = readInspectInput(line);
    if ('error' in read) {
      countUnchecked();
      return view.badLine(line, read.error);
    }
    const link = { ...read.link, page: read.link.page ?? base };
    const verdict = judge(link);
    if (!counts(link, verdict)) return [];
    if (isUnchecked(verdict)) countUnchecked();
    return view.link(link, verdict);
  }

  // Somebody who forgot `--file` must not get a pass for a site named `README.md`.
  for (const url of urls.filter((one) => existsSync(one)))
    complain([url], translate('command.also-a-file'), failOn !== undefined);
  for (const path of paths) await inspectPath(path);
  for await (const line of urls.length + paths.length > 0 ? urls : inputLines())
    for (const printed of line.trim() ? linesFor(line) : []) await print(printed);
  return outcome;
}
