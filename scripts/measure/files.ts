import { createReadStream, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readFile } from '../../src/input/read-file';
import { rowsOf } from '../../src/input/rows';
import { isWarning } from '../../src/rules/finding';
import type { Judge } from '../../src/verdict/judge';
import { PICTURE_TOOLS } from '../pixels';

interface Expected {
  /** The exit statuses that are allowed under `--fail-on caution`. */
  readonly status?: readonly number[];
  readonly urls?: readonly string[];
  readonly mayAlso?: readonly string[];
  /** A note on the encoding may stand in for an address that can't be decoded. */
  readonly orRefusedNaming?: string;
}

export const FILE_FOLDERS = ['pasted', 'samples'];

async function faultsOf(path: string, expected: Expected, judge: Judge): Promise<string[]> {
  const [urls, unread] = [new Set<string>(), new Set<string>()];
  let warns = false;
  for await (const contents of readFile(
    { name: path, isChosen: true },
    createReadStream(path),
    PICTURE_TOOLS,
  )) {
    for (const { verdict } of rowsOf(contents.links, judge)) {
      warns ||= isWarning(verdict.level);
      if (verdict.address.url?.protocol.startsWith('http')) urls.add(verdict.address.url.href);
    }
    for (const part of contents.unread) unread.add(part.unread);
  }
  const status = warns ? 1 : unread.size > 0 ? 2 : 0;
  const wanted = expected.orRefusedNaming && unread.has('encoding') ? undefined : expected.urls;
  return [
    ...(expected.status?.includes(status) === false ? [`exits ${status}`] : []),
    ...(wanted?.filter((url) => !urls.has(url)).map((url) => `lacks ${url}`) ?? []),
    ...[...urls]
      .filter((url) => wanted && ![...wanted, ...(expected.mayAlso ?? [])].includes(url))
      .map((url) => `has ${url}`),
  ];
}

/** Reads each file that a folder's `expected.json` names, prints those that come out wrong, and counts both kinds. */
export async function measureFiles(folder: string, judge: Judge): Promise<{ right: number; wrong: number }> {
  const files = Object.entries(
    JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')) as Record<string, Expected>,
  );
  const wrong: string[] = [];
  for (const [name, expected] of files) {
    const faults = await faultsOf(join(folder, name), expected, judge);
    if (faults.length > 0) wrong.push(`  wrong: ${name} ${faults.join(', ')}`);
  }
  console.log(
    [`\n${basename(folder)}: ${files.length - wrong.length} of ${files.length} right`, ...wrong].join('\n'),
  );
  return { right: files.length - wrong.length, wrong: wrong.length };
}
