import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Link } from '../../src/url/link';
import type { Judge } from '../../src/verdict/judge';
import { printable } from '../../src/verdict/printable';

interface Case {
  readonly why: string;
  readonly link: Link;
  readonly expect: {
    readonly level: string[];
    readonly url?: string;
    readonly site?: string;
    readonly query?: unknown;
  };
}

/** Prints the cases that come out wrong, and tells whether all are right. */
export function measureCases(folder: string, judge: Judge): boolean {
  const path = join(folder, 'cases.jsonl');
  const lines = readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim());
  const wrong = lines.flatMap((line) => {
    const { why, link, expect } = JSON.parse(line) as Case;
    const result = printable(link, judge(link));
    const exact = (['url', 'site', 'query'] as const).every(
      (key) => !(key in expect) || isDeepStrictEqual(result[key], expect[key]),
    );
    return exact && expect.level.includes(result.level)
      ? []
      : `  wrong: ${why}: ${link.href} is ${result.level} at ${result.site}`;
  });
  console.log(
    [`\ncases.jsonl: ${lines.length - wrong.length} of ${lines.length} right`, ...wrong].join('\n'),
  );
  return wrong.length === 0;
}
