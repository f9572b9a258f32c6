// What the library and the command share: a judge from a policy's lists, and a verdict as plain data.
import { readInspectInput } from '../input/inspect-line';
import type { Tables } from '../knowledge/tables';
import { readPolicy, sentenceOnProblem } from '../platform/policy';
import { undecoded } from '../rules/limit/not-checked';
import { maskSecrets } from '../unwrap/secrets';
import type { Link } from '../url/link';
import { splitUrl } from '../url/parts';
import { createJudge, type Judge } from '../verdict/judge';
import { printable } from '../verdict/printable';
import { sentencesFor, type Translate } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';
import type { Inspector, Result, Settings } from './types';

/** Throws an error that names each value of the settings that can't be used. */
export function judgeWith(settings: Settings, tables: Tables, translate: Translate): Judge {
  const { protectedSites, trustedSites, blockedSites, problems } = readPolicy({ ...settings }, tables);
  if (problems.length > 0)
    throw new Error(problems.map((problem) => sentenceOnProblem(problem, translate)).join(' '));
  return createJudge(tables, { protectedSites, trustedSites, blockedSites });
}

export function resultOf(link: Link, verdict: Verdict, translate: Translate): Result {
  const result = printable(link, verdict);
  const sentences = verdict.findings.map((finding) => sentencesFor(finding, translate, link.role === 'page'));
  return {
    ...result,
    findings: result.findings.map(
      (finding, at) => ({ ...finding, ...sentences[at] }) as Result['findings'][number],
    ),
    ...(verdict.address.url ? {} : { error: translate(`finding.invalid.${verdict.address.reason}`) }),
    ...(undecoded(link) && { error: translate('finding.not-checked.encoding') }),
  };
}

export function resultOfError(written: string, error: string): Result {
  const blank = { url: null, hops: [], site: null, level: 'none', findings: [] } as const;
  return { href: maskSecrets(written), ...blank, parts: splitUrl(written), query: [], error };
}

export function inspectorWith(judge: Judge, translate: Translate): Inspector {
  return (input) => {
    const read = readInspectInput(input);
    return 'error' in read
      ? resultOfError(typeof input === 'string' ? input : '', read.error)
      : resultOf(read.link, judge(read.link), translate);
  };
}
