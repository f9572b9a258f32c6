import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Listed } from '../../input/list';
import type { Judged } from '../../export/records';
import { t, translate } from '../../platform/i18n';
import type { Link } from '../../rules/evidence';
import { isWarning, severity } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import type { Judge } from '../../verdict/judge';
import { sentencesFor } from '../../verdict/sentences';
import { statusOf } from '../../verdict/verdict';
import { ExportBar } from '../controls/export-bar';
import { FilterField } from '../controls/filter-field';
import { LevelChip } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { useWindow } from '../controls/window';

const ROW_HEIGHT = 52;
const LONGEST_CELL = 160;

type Row = Listed & Judged & { readonly href: string; readonly text: string };

const COLUMNS = {
  number: ({ number }: Row): number => number,
  level: ({ verdict }: Row): number => -severity(verdict.level),
  site: ({ verdict }: Row): string => verdict.site?.id ?? '',
  link: ({ href }: Row): string => href,
};
type Column = keyof typeof COLUMNS;

function messageFor({ problem, number, verdict }: Row): string {
  if (problem) return t('inspector.no-url', { line: number });
  const [worst] = statusOf(verdict) === 'trusted' ? verdict.silenced : verdict.findings;
  if (!worst) return '';
  const { headline, detail } = sentencesFor(worst, translate);
  return isWarning(worst.level) ? `${headline}. ${detail}` : detail;
}

function Cells({ row, onOpen }: { row: Row; onOpen: (link: Link) => void }): JSX.Element {
  const { number, link, verdict, href, text, problem } = row;
  const message = messageFor(row);
  return (
    <>
      <td class="muted">{number}</td>
      <td>
        <LevelChip short status={problem ? 'invalid' : statusOf(verdict)} />
      </td>
      <td class="site-cell">{verdict.site && <SiteName id={verdict.site.id} />}</td>
      <td>
        <button type="button" class="link" onClick={() => onOpen(link)}>
          <Raw text={href.slice(0, LONGEST_CELL) || '""'} />
        </button>
        <p class="muted" title={message}>
          {text && <Raw text={`“${text.slice(0, 60)}” `} />}
          {message}
        </p>
      </td>
    </>
  );
}

export function ManyUrls({
  listed,
  judge,
  onOpen,
}: {
  listed: readonly Listed[];
  judge: Judge;
  onOpen: (link: Link) => void;
}): JSX.Element {
  const [filter, setFilter] = useState('');
  const [warningsOnly, setWarningsOnly] = useState(false);
  const [order, setOrder] = useState<{ column: Column; sign: 1 | -1 }>({ column: 'level', sign: 1 });
  const all = useMemo(
    () =>
      listed.map((item): Row => {
        const verdict = judge(item.link);
        return {
          ...item,
          verdict,
          href: maskSecrets(item.link.href, verdict.address.setting),
          text: maskSecrets(item.link.text ?? ''),
        };
      }),
    [listed, judge],
  );
  const rows = useMemo(() => {
    const needle = filter.trim().toLowerCase();
    const key = COLUMNS[order.column];
    return all
      .filter(({ verdict }) => !warningsOnly || isWarning(verdict.level))
      .filter((row) => `${row.href} ${row.text} ${COLUMNS.site(row)}`.toLowerCase().includes(needle))
      .sort((one, other) => order.sign * (key(one) < key(other) ? -1 : Number(key(one) > key(other))));
  }, [all, filter, warningsOnly, order]);
  const { items, above, below, onScroll } = useWindow(rows, ROW_HEIGHT);
  const warnings = useMemo(() => all.filter(({ verdict }) => isWarning(verdict.level)).length, [all]);
  const unchecked = useMemo(
    () => all.filter(({ verdict }) => statusOf(verdict) === 'unchecked').length,
    [all],
  );
  const Arrow = order.sign === 1 ? ArrowUp : ArrowDown;

  return (
    <section class="result" aria-labelledby="summary">
      <div class="verdict" role="status">
        <h2 id="summary">
          {t('links.count', { count: all.filter(({ problem }) => !problem).length })},{' '}
          {t('popup.warnings', { count: warnings })}
          {unchecked > 0 && `, ${t('inspector.unchecked', { count: unchecked })}`}
        </h2>
      </div>
      <div class="toolbar">
        <FilterField value={filter} onInput={setFilter} />
        <label class="check">
          <input
            type="checkbox"
            checked={warningsOnly}
            onChange={({ currentTarget }) => setWarningsOnly(currentTarget.checked)}
          />
          {t('inspector.warnings-only')}
        </label>
      </div>
      <div class="table-window" onScroll={onScroll}>
        <table class="many" aria-rowcount={rows.length + 1} style={{ marginBottom: `${below}px` }}>
          <thead>
            <tr>
              {(Object.keys(COLUMNS) as Column[]).map((column) => (
                <th
                  key={column}
                  class={`column-${column}`}
                  aria-sort={
                    column === order.column ? (order.sign === 1 ? 'ascending' : 'descending') : undefined
                  }
                >
                  <button
                    type="button"
                    class="link"
                    onClick={() =>
                      setOrder({ column, sign: column === order.column && order.sign === 1 ? -1 : 1 })
                    }
                  >
                    {t(`column.${column}`)}
                    {column === order.column && <Arrow size={13} aria-hidden />}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {above > 0 && <tr aria-hidden style={{ height: `${above}px` }} />}
            {items.map(([index, row]) => (
              <tr key={index} aria-rowindex={index + 2} style={{ height: `${ROW_HEIGHT}px` }}>
                <Cells row={row} onOpen={onOpen} />
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <p class="empty">{t('links.no-match')}</p>}
      </div>
      <ExportBar links={() => rows} />
    </section>
  );
}
