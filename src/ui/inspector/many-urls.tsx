import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { indicatorsOf } from '../../export/indicators';
import type { Judged } from '../../export/records';
import { refang } from '../../input/clean';
import { isLinkRole } from '../../input/found';
import { groupsOf } from '../../input/groups';
import { t, translate } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { isWarning } from '../../rules/finding';
import type { Link } from '../../url/link';
import { percentDecode } from '../../url/percent';
import type { Judge } from '../../verdict/judge';
import { listOf } from '../../verdict/sentences';
import { Checkbox } from '../controls/checkbox';
import { ExportMenu } from '../controls/export-menu';
import { FilterField } from '../controls/filter-field';
import { inOrder, isUnchecked, type Order, type ShownGroup } from './order';
import type { Row, Rows } from './reading';
import { ResultsTable } from './results-table';
import { reasonFor } from './row-cells';

const countOf = (rows: readonly Row[], test: (row: Row) => boolean): number => rows.filter(test).length;
const isLink = ({ link }: Row): boolean => isLinkRole(link.role);
const warns = ({ level }: Row): boolean => isWarning(level);

function summaryOf({ rows, unread, mails }: Rows): string {
  const ifAny = (
    key: 'mails' | 'to-act-on' | 'attachments' | 'unchecked' | 'unread',
    count: number,
  ): string[] => (count > 0 ? [t(`inspector.${key}`, { count })] : []);
  const counts = [
    ...ifAny('mails', mails.length),
    ...ifAny(
      'to-act-on',
      mails.length > 1 ? new Set(rows.flatMap((row) => (warns(row) && row.place.mail) || [])).size : 0,
    ),
    t('links.count', { count: countOf(rows, isLink) }),
    ...ifAny(
      'attachments',
      countOf(rows, ({ link }) => link.role === 'attachment'),
    ),
    t('popup.warnings', { count: countOf(rows, warns) }),
    ...ifAny('unchecked', countOf(rows, isUnchecked)),
    ...ifAny('unread', unread.length),
  ];
  return listOf(counts, translate);
}

function matches(row: Row, needle: string, judge: Judge): boolean {
  const { href, destination, text, site, place } = row;
  const reason = warns(row) ? reasonFor(row, judge(row.link)) : '';
  return [
    href,
    percentDecode(destination),
    text,
    site,
    reason,
    place.mail?.subject,
    place.mail?.from,
    place.sha256,
    ...place.files,
  ].some((field) => field?.toLowerCase().includes(needle));
}

interface Props {
  readonly contents: Rows;
  readonly profile: Profile;
  readonly onOpen: (link: Link) => void;
}

export function ManyUrls({ contents, profile: { judge, tables }, onOpen }: Props): JSX.Element {
  const [filter, setFilter] = useState('');
  const [warningsOnly, setWarningsOnly] = useState(false);
  const [order, setOrder] = useState<Order>({ column: 'level', sign: 1 });
  const all = useMemo(
    () =>
      groupsOf(
        contents.rows.map((row, at) => ({ ...row, number: at + 1 })),
        contents,
      ),
    [contents],
  );
  const needle = refang(filter).trim().toLowerCase();
  const groups = useMemo(() => {
    const passes = (row: Row): boolean =>
      (!warningsOnly || warns(row)) && (!needle || matches(row, needle, judge));
    // A group with parts that couldn't be read is shown whatever the filter.
    const isShown = ({ shown, unread }: ShownGroup): boolean =>
      shown.length + unread.length > 0 || !(needle || warningsOnly);
    return inOrder(
      all.map((group) => ({ ...group, shown: group.rows.filter(passes) })).filter(isShown),
      order,
    );
  }, [all, needle, warningsOnly, order, judge]);
  const rows = useMemo(() => groups.flatMap(({ shown }) => shown), [groups]);
  const judged = ({ link, place }: Row): Judged => ({ link, place, verdict: judge(link) });

  return (
    <section class="result" aria-labelledby="summary">
      <div class="verdict" role="status">
        <h2 id="summary">{useMemo(() => summaryOf(contents), [contents])}</h2>
      </div>
      <div class="toolbar">
        <FilterField value={filter} onInput={setFilter} />
        <Checkbox label={t('inspector.warnings-only')} checked={warningsOnly} onChange={setWarningsOnly} />
        <ExportMenu
          links={() => groups.flatMap(({ shown, unread }) => [...shown.map(judged), ...unread])}
          indicators={
            tables && contents.rows.some(warns)
              ? (isExact) =>
                  indicatorsOf(
                    contents.rows.filter((row) => warns(row) || !isLink(row)).map(judged),
                    isExact,
                    tables,
                  )
              : undefined
          }
          filtered={
            rows.length < contents.rows.length
              ? { count: countOf(rows, isLink), total: countOf(contents.rows, isLink) }
              : undefined
          }
        />
      </div>
      <ResultsTable
        groups={groups}
        namesFiles={new Set(all.map(({ file }) => file)).size > 1}
        order={order}
        onOrder={setOrder}
        judge={judge}
        onOpen={onOpen}
      />
      {rows.length === 0 && (
        <p class="empty">{t(contents.rows.length > 0 ? 'links.no-match' : 'inspector.no-links')}</p>
      )}
    </section>
  );
}
