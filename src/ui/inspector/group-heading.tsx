import type { JSX } from 'preact';
import type { Group } from '../../input/groups';
import { t, translate } from '../../platform/i18n';
import { isWarning, severity } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import { reveal } from '../../url/characters';
import type { Judge } from '../../verdict/judge';
import { sentencesFor } from '../../verdict/sentences';
import { LevelChip } from '../controls/level';
import type { Row } from './reading';

const LONGEST_LINE = 300;

const shown = (text: string): string => reveal(maskSecrets(text).slice(0, LONGEST_LINE));

function worstOf(rows: readonly Row[]): Row | undefined {
  return rows.reduce<Row | undefined>(
    (worst, row) => (worst && severity(worst.level) >= severity(row.level) ? worst : row),
    undefined,
  );
}

function dateOf(written: string): string {
  const date = new Date(written);
  return Number.isNaN(date.getTime())
    ? written
    : date.toLocaleString(t('language'), { dateStyle: 'medium', timeStyle: 'short' });
}

interface Props {
  readonly group: Group<Row>;
  readonly namesFile: boolean;
  readonly judge: Judge;
}

/** Says which mail or file the rows under it are from, and the worst that was found there. */
export function GroupHeading({ group: { file, mail, rows, unread }, namesFile, judge }: Props): JSX.Element {
  const worst = worstOf(rows);
  const [finding] = worst && isWarning(worst.level) ? judge(worst.link).findings : [];
  const facts = mail
    ? [mail.from, dateOf(mail.date), namesFile && file, t('mail.number', { number: mail.number })]
    : [];
  return (
    <div class={`group-heading ${finding?.level ?? ''}`}>
      <LevelChip short status={finding?.level ?? (unread.length > 0 ? 'unchecked' : 'none')} />
      <div>
        <h3 dir="auto">{shown(mail ? mail.subject || t('mail.no-subject') : (file ?? t('mail.outside')))}</h3>
        <p class="muted facts">{facts.map((fact, at) => fact && <bdi key={at}>{shown(fact)}</bdi>)}</p>
        {finding && <p class="worst">{sentencesFor(finding, translate).headline}</p>}
      </div>
    </div>
  );
}
