import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

const judge = createJudge(tables);
const links = readFileSync(new URL('links.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it('agrees with the model-labelled links, but for the limits that docs/findings.md names', () => {
  const wrong = links
    .filter(({ link, warns }) => isWarning(judge(link).level) !== warns)
    .map(({ why }) => why);
  expect(wrong).toEqual([
    'shop address over an imitation tracker',
    'silent consent used as a redirector',
    "headline about a brand's sign-in",
    'sign-in provider named in the path',
    'project documentation names a brand',
    "status page holds a brand's domain",
  ]);
});
