import { undecoded } from '../rules/limit/not-checked';
import { maskSecrets } from '../unwrap/secrets';
import type { Link } from '../url/link';
import { splitUrl } from '../url/parts';
import { explainPage, type createExplainer } from '../verdict/explanation';
import { printable } from '../verdict/printable';
import { sentencesFor, type Translate } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';
import type { Row, View } from './view';

const masked = (text: string | undefined): string | undefined => (text ? maskSecrets(text) : undefined);

/** One line of JSON for each result, as docs/inspect.md describes it. */
export function forPrograms(translate: Translate, explain: ReturnType<typeof createExplainer> | null): View {
  function resultFor(link: Link, verdict: Verdict): object {
    const sentences = verdict.findings.map((finding) =>
      sentencesFor(finding, translate, link.role === 'page'),
    );
    const result = printable(link, verdict);
    return {
      ...result,
      findings: result.findings.map((finding, at) => ({ ...finding, ...sentences[at] })),
      ...(explain && {
        explanation: verdict.site && {
          ...explain(verdict.site),
          page: verdict.pageScore && explainPage(verdict.pageScore),
        },
      }),
      ...(verdict.address.url ? {} : { error: translate(`finding.invalid.${verdict.address.reason}`) }),
      ...(undecoded(link) && { error: translate('finding.not-checked.encoding') }),
    };
  }

  function resultInFile({
    link,
    verdict,
    place: { file, mail, sha256, ...place },
    wrapped,
    isDoubtful,
  }: Row): object {
    return {
      ...resultFor(link, verdict),
      ...{ text: masked(link.text), base: masked(link.base), place, wrapped, doubtful: isDoubtful },
      ...{ kind: link.role ?? 'link', file, mail: mail?.number, sha256 },
      ...(link.role === 'sender' && {
        subject: masked(mail?.subject),
        date: mail?.date,
        authentication: link.inMail?.authentication,
      }),
    };
  }

  return {
    link: (link, verdict) => JSON.stringify(resultFor(link, verdict)),
    badLine(line, error) {
      const blank = {
        url: null,
        hops: [],
        site: null,
        level: 'none',
        findings: [],
        parts: splitUrl(line),
        query: [],
      };
      return JSON.stringify({ href: maskSecrets(line), ...blank, error });
    },
    *file(rows) {
      for (const row of rows) yield JSON.stringify(resultInFile(row));
    },
  };
}
