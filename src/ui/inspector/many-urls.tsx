import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { refang } from '../../input/clean';
import { nameOfPlace, sentenceOn } from '../../input/sentences';
import { t, translate } from '../../platform/i18n';
import type { Link } from '../../url/link';
import { isWarning, severity } from '../../rules/finding';
import type { Judge } from '../../verdict/judge';
import { lineFor, listOf, quoted } from '../../verdict/sentences';
import { isTrusted } from '../../verdict/verdict';
import { Checkbox } from '../controls/checkbox';
import { ExportBar } from '../controls/export-bar';
import { FilterField } from '../controls/filter-field';
import { LevelChip } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { useWindow } from '../controls/window';
import type { Row, Rows } from './reading';

const ROW_HEIGHT = 52;
const LONGEST_CELL = 160;
const MOST_NOTES = 50;

type NumberedRow = Row & { readonly number: number };

const isUnchecked = ({ status }: Row): boolean => status === 'unchecked' || status === 'invalid';

const COLUMNS = {
  number: ({ number }: NumberedRow): number => number,
  level: (row: Row): number => -2 * severity(row.level) - Number(isUnchecked(row)),
  site: ({ site }: Row): string => site,
  link: ({ href }: Row): string => href,
};
type Column = keyof typeof COLUMNS;

/** Only the rows in view, and those that a filter asks about, are put into words. */
function messageFor({ link, status }: Row, judge: Judge): string {
  const verdict = judge(link);
  const [worst] = isTrusted(status) ? verdict.silenced : verdict.findings;
  return worst ? lineFor(worst, translate) : '';
}

function Cells({
  row,
  judge,
  onOpen,
}: {
  row: NumberedRow;
  judge: Judge;
  onOpen: (link: Link) => void;
}): JSX.Element {
  const { number, link, status, href, text, site, place, wrapped, isDoubtful } = row;
  const remark = isDoubtful ? t('inspector.doubtful') : wrapped && t(`inspector.${wrapped}`);
  const message = [remark, useMemo(() => messageFor(row, judge), [row, judge])].filter(Boolean).join(' ');
  const where = nameOfPlace(place, translate);
  return (
    <>
      <td class="muted column-number" title={where}>
        {number}
      </td>
      <td class="level-cell">
        <LevelChip short status={status} />
      </td>
      <td class="site-cell">{site && <SiteName id={site} />}</td>
      <td>
        <button type="button" class="link" onClick={() => onOpen(link)}>
          <Raw text={href.slice(0, LONGEST_CELL) || '""'} />
        </button>
        <p class="muted" title={`${where}\n${message}`}>
          {(place.field ?? place.files[0]) !== undefined && <b class="place">{where} </b>}
          {text && <Raw text={`${quoted(text.slice(0, 60), translate)} `} />}
          {message}
        </p>
      </td>
    </>
  );
}

export function ManyUrls({
  contents: { rows: given, unread },
  judge,
  onOpen,
}: {
  contents: Rows;
  judge: Judge;
  onOpen: (link: Link) => void;
}): JSX.Element {
  const [filter, setFilter] = useState('');
  const [warningsOnly, setWarningsOnly] = useState(false);
  const [order, setOrder] = useState<{ column: Column; sign: 1 | -1 }>({ column: 'level', sign: 1 });
  const all = useMemo(() => given.map((row, at): NumberedRow => ({ ...row, number: at + 1 })), [given]);
  const rows = useMemo(() => {
    const needle = refang(filter).trim().toLowerCase();
    const key = COLUMNS[order.column];
    return all
      .filter(({ level }) => !warningsOnly || isWarning(level))
      .filter(
        (row) =>
          !needle ||
          `${row.href} ${row.text} ${row.site} ${isWarning(row.level) ? messageFor(row, judge) : ''}`
            .toLowerCase()
            .includes(needle),
      )
      .sort((one, other) => order.sign * (key(one) < key(other) ? -1 : Number(key(one) > key(other))));
  }, [all, filter, warningsOnly, order, judge]);
  const { items, above, below, onScroll } = useWindow(rows, ROW_HEIGHT);
  const warnings = useMemo(() => all.filter(({ level }) => isWarning(level)).length, [all]);
  const unchecked = useMemo(() => all.filter(isUnchecked).length, [all]);
  const notes = unread.map((part) => sentenceOn(part, translate));
  const counts = [
    t('links.count', { count: all.length }),
    t('popup.warnings', { count: warnings }),
    ...(unchecked > 0 ? [t('inspector.unchecked', { count: unchecked })] : []),
    ...(unread.length > 0 ? [t('inspector.unread', { count: unread.length })] : []),
  ];
  const Arrow = order.sign === 1 ? ArrowUp : ArrowDown;

  return (
    <section class="result" aria-labelledby="summary">
      <div class="verdict" role="status">
        <h2 id="summary">{listOf(counts, translate)}</h2>
      </div>
      {notes.length > 0 && (
        <ul class="unread notice">
          {notes.slice(0, MOST_NOTES).map((note, at) => (
            <li key={at}>{note}</li>
          ))}
        </ul>
      )}
      <div class="toolbar">
        <FilterField value={filter} onInput={setFilter} />
        <Checkbox label={t('inspector.warnings-only')} checked={warningsOnly} onChange={setWarningsOnly} />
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
                <Cells row={row} judge={judge} onOpen={onOpen} />
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && (
          <p class="empty">{t(all.length > 0 ? 'links.no-match' : 'inspector.no-links')}</p>
        )}
      </div>
      {rows.length < all.length && <p class="muted">{t('inspector.filtered', { count: rows.length })}</p>}
      <ExportBar links={() => rows.map(({ link }) => ({ link, verdict: judge(link) }))} notes={notes} />
    </section>
  );
}
