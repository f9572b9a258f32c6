import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import type { Contents } from '../input/contents';
import type { Unread } from '../input/found';
import { readInspectLine } from '../input/inspect-line';
import type { Part, PictureTools } from '../input/part';
import { rowsOf } from '../input/rows';
import { sentenceOn, whyNotRead } from '../input/sentences';
import type { Tables } from '../knowledge/tables';
import { severity } from '../rules/finding';
import { reveal } from '../url/characters';
import { createExplainer } from '../verdict/explanation';
import { createJudge } from '../verdict/judge';
import type { Translate } from '../verdict/sentences';
import { isUnchecked, type Verdict } from '../verdict/verdict';
import { readArguments, type Options } from './arguments';
import { filesAt, inputLines, type GivenFile } from './files';
import { forPeople } from './for-people';
import { forPrograms } from './for-programs';
import { helpIn } from './help';
import type { Row } from './view';

/** The resources that a checkout and an installed package load from different places. */
export interface Resources {
  readonly version: string;
  readonly loadTables: () => Promise<Tables>;
  /** Gives English for a language that Whereto lacks. */
  readonly loadLanguage: (language: string) => Promise<Translate>;
  readonly loadPictureTools: () => Promise<PictureTools>;
}

const STATUS = { passed: 0, warned: 1, failed: 2 } as const;

async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

async function inspect(options: Options, resources: Resources, translate: Translate): Promise<number> {
  const { urls, paths, base, failOn } = options;
  const tables = await resources.loadTables();
  const judge = createJudge(tables);
  const view =
    process.stdout.isTTY && !options.json && !options.explain
      ? forPeople(translate, process.stdout.hasColors())
      : forPrograms(await resources.loadLanguage('en'), options.explain ? createExplainer(tables) : null);
  let [hasWarned, hasFailed] = [false, false];

  function count({ level }: Verdict): void {
    hasWarned ||= failOn !== undefined && severity(level) >= severity(failOn);
  }

  function complain(where: readonly (string | undefined)[], sentence: string, isFailure = true): void {
    console.error(`${reveal(where.filter(Boolean).join(' › '))}: ${reveal(sentence)}`);
    hasFailed ||= isFailure;
  }

  async function inspectFile({ path, page, isInFolder }: GivenFile): Promise<void> {
    const { readFile } = await import('../input/read-file');
    const { pageRowOf } = await import('./page-row');
    const file = { name: path, page, isChosen: !isInFolder };
    for await (const contents of readFile(file, createReadStream(path), await resources.loadPictureTools())) {
      const isRefused = contents.unread.some(({ isRefusal }) => isRefusal);
      await report(file, isRefused ? [] : await pageRowOf(file, judge, options.explain), contents);
    }
  }

  /** A verdict takes much more memory than a link, so each is printed before the next is made. */
  function* counted(...lists: Iterable<Row>[]): Generator<Row> {
    for (const rows of lists)
      for (const row of rows) {
        count(row.verdict);
        yield row;
      }
  }

  async function report(
    { name: path, page }: Omit<Part, 'content'>,
    pageRows: Row[],
    contents: Contents,
  ): Promise<void> {
    for (const line of view.file(counted(pageRows, rowsOf(contents.links, judge)), contents))
      await print(line);
    // The scripts of a site's own pages are no part of a check of its links.
    const isSitesOwn = ({ unread, files, mail }: Unread): boolean =>
      page !== undefined && !mail && files.length === 0 && unread === 'scripts';
    for (const part of contents.unread.filter((one) => !isSitesOwn(one))) {
      const mail = part.mail && translate('mail.number', { number: part.mail.number });
      complain([path, mail], sentenceOn(part, translate), part.isRefusal ?? failOn !== undefined);
    }
  }

  async function inspectPath(path: string): Promise<void> {
    let isEmpty = true;
    for await (const file of filesAt(path, base)) {
      isEmpty = false;
      await inspectFile(file).catch((error: Error) => complain([file.path], error.message));
    }
    if (isEmpty) complain([path], whyNotRead('empty', translate));
  }

  async function inspectLine(line: string): Promise<void> {
    const read = readInspectLine(line);
    if ('error' in read) {
      hasFailed ||= failOn !== undefined;
      return print(view.badLine(line, read.error));
    }
    const link = { ...read.link, page: read.link.page ?? base };
    const verdict = judge(link);
    count(verdict);
    hasFailed ||= failOn !== undefined && isUnchecked(verdict);
    await print(view.link(link, verdict));
  }

  for (const path of paths) await inspectPath(path).catch((error: Error) => complain([path], error.message));
  for await (const line of urls.length + paths.length > 0 ? urls : inputLines())
    if (line.trim()) await inspectLine(line);
  return STATUS[hasWarned ? 'warned' : hasFailed ? 'failed' : 'passed'];
}

/** Runs the `whereto` command, and sets its exit status. */
export async function runCommand(args: string[], resources: Resources): Promise<void> {
  try {
    const translate = await resources.loadLanguage(Intl.DateTimeFormat().resolvedOptions().locale);
    const options = readArguments(args, translate);
    // A reader such as `head` may close the pipe early, and then not all has been checked.
    process.stdout.on('error', () => process.exit(options.failOn ? STATUS.failed : STATUS.passed));
    if (options.help || (args.length === 0 && process.stdin.isTTY)) await print(helpIn(translate));
    else if (options.version) await print(resources.version);
    else process.exitCode = await inspect(options, resources, translate);
  } catch (error) {
    console.error(error instanceof Error ? reveal(error.message) : error);
    process.exitCode = STATUS.failed;
  }
}
