import type { PictureTools } from '../input/part';
import type { Tables } from '../knowledge/tables';
import { judgeWith } from '../library/inspector';
import { createExplainer } from '../verdict/explanation';
import type { Translate } from '../verdict/sentences';
import { readArguments, type Options } from './arguments';
import { forGithub } from './for-github';
import { forPeople } from './for-people';
import { forPrograms } from './for-programs';
import { helpIn } from './help';
import { inspectAll } from './run';
import { readSettings } from './settings';
import { clearProgress, print, printError } from './terminal';

/** The resources that a checkout and an installed package load from different places. */
export interface Resources {
  readonly version: string;
  readonly loadTables: () => Promise<Tables>;
  /** Gives English for a language that Whereto lacks. */
  readonly loadLanguage: (language: string) => Promise<Translate>;
  readonly loadPictureTools: () => Promise<PictureTools>;
}

const STATUS = { passed: 0, warned: 1, failed: 2 } as const;

async function inspect(options: Options, resources: Resources, translate: Translate): Promise<number> {
  const { loadTables, loadLanguage, loadPictureTools } = resources;
  const [tables, { lists, ...ignored }] = await Promise.all([loadTables(), readSettings(options, translate)]);
  const format = options.format ?? (process.stdout.isTTY ? 'text' : 'json');
  const view =
    format === 'json'
      ? forPrograms(await loadLanguage('en'), options.explain ? createExplainer(tables) : null)
      : format === 'github'
        ? forGithub(translate)
        : forPeople(translate, process.stdout.isTTY && process.stdout.hasColors());
  const judge = judgeWith(lists, tables, translate);
  const { totals, hasWarned, hasFailed } = await inspectAll({
    options,
    judge,
    view,
    translate,
    loadPictureTools,
    ...ignored,
  });
  clearProgress();
  // One URL on a terminal needs no total.
  if (format !== 'json' && (options.format ?? totals.files + totals.links > 1))
    await print(translate('command.total', totals));
  return STATUS[hasWarned ? 'warned' : hasFailed ? 'failed' : 'passed'];
}

/** Runs the `whereto` command, and sets its exit status. */
export async function runCommand(args: string[], resources: Resources): Promise<void> {
  try {
    const translate = await resources.loadLanguage(Intl.DateTimeFormat().resolvedOptions().locale);
    const options = readArguments(args, translate);
    process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      // A reader such as `head` may close the pipe early. That is no fault, but then not all has been checked.
      if (code !== 'EPIPE') printError(message);
      process.exit(code === 'EPIPE' && !options.failOn ? STATUS.passed : STATUS.failed);
    });
    if (options.help || (args.length === 0 && process.stdin.isTTY)) await print(helpIn(translate));
    else if (!options.version) process.exitCode = await inspect(options, resources, translate);
    else
      await print(
        `${resources.version}\n${translate('data.month', { month: (await resources.loadTables()).month })}`,
      );
  } catch (error) {
    printError(error instanceof Error ? error.message : String(error));
    process.exitCode = STATUS.failed;
  }
}
