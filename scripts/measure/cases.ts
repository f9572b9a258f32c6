import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Judge } from '../../src/verdict/judge';
import { printable } from '../../src/verdict/printable';
import { linesOf, linkIn } from './corpus';

interface Case {
  readonly why: string;
  /** A line for `inspect`. */
  readonly link: object;
  readonly expect: {
    readonly level: string[];
    readonly url?: string;
    readonly site?: string;
    readonly query?: unknown;
  };
}

export const CASE_FILES = ['cases.jsonl', 'more-cases.jsonl', 'hard-cases.jsonl'];

/** Prints the cases that come out wrong, and counts both kinds. */
export function measureCases(path: string, judge: Judge): { right: number; wrong: number } {
  const lines = linesOf(path);
  const wrong = lines.flatMap((line) => {
    const { why, link: written, expect } = JSON.parse(line) as Case;
    const link = linkIn(JSON.stringify(written));
    const result = printable(link, judge(link));
    const exact = (['url', 'site', 'query'] as const).every(
      (key) => !(key in expect) || isDeepStrictEqual(result[key], expect[key]),
    );
    return exact && expect.level.includes(result.level)
      ? []
      : `  wrong: ${why}: ${link.href} is ${result.level} at ${result.site}`;
  });
  console.log(
    [`\n${basename(path)}: ${lines.length - wrong.length} of ${lines.length} right`, ...wrong].join('\n'),
  );
  return { right: lines.length - wrong.length, wrong: wrong.length };
}
