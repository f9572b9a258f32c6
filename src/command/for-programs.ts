import { resultOf, resultOfError } from '../library/inspector';
import { maskSecrets } from '../unwrap/secrets';
import type { Link } from '../url/link';
import { explainPage, type createExplainer } from '../verdict/explanation';
import type { Translate } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';
import type { Row, View } from './view';

const masked = (text: string | undefined): string | undefined => (text ? maskSecrets(text) : undefined);

/** JSON leaves these as they are, and a terminal obeys them. */
const UNSEEN = /[\p{Cc}\p{Cf}\u2028\u2029]/gu;
const escaped = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const lineOf = (result: object): string => JSON.stringify(result).replace(UNSEEN, escaped);

/** One line of JSON for each result, as docs/inspect.md describes it. */
export function forPrograms(translate: Translate, explain: ReturnType<typeof createExplainer> | null): View {
  function resultFor(link: Link, verdict: Verdict): object {
    const { site, pageScore } = verdict;
    const explanation = explain
      ? site && { ...explain(site), page: pageScore && explainPage(pageScore) }
      : undefined;
    return { ...resultOf(link, verdict, translate), explanation };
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
      ...{ kind: link.role ?? 'link', file, mail: mail?.number, sha256, example: link.isExample },
      ...(link.role === 'sender' && {
        subject: masked(mail?.subject),
        date: mail?.date,
        authentication: link.inMail?.authentication,
      }),
    };
  }

  return {
    link: (link, verdict) => [lineOf(resultFor(link, verdict))],
    badLine: (line, error) => [lineOf(resultOfError(line, error))],
    *file(rows) {
      for (const row of rows) yield lineOf(resultInFile(row));
    },
  };
}
