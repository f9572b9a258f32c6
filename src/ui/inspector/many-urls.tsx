import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { refang } from '../../input/clean';
import type { FoundLink } from '../../input/found';
import type { Judged } from '../../export/records';
import type { Contents } from '../../input/read';
import { nameOfPlace, sentenceOn } from '../../input/sentences';
import { recipientsOf } from '../../claims/mail';
import { t, translate } from '../../platform/i18n';
import type { Link } from '../../url/link';
import { isWarning, severity } from '../../rules/finding';
import { maskSecrets } from '../../unwrap/secrets';
import { readHost, siteOf } from '../../url/host';
import type { Judge } from '../../verdict/judge';
import { lineFor, listOf, quoted } from '../../verdict/sentences';
import { isTrusted, isUnchecked, statusOf, type Verdict } from '../../verdict/verdict';
import { Checkbox } from '../controls/checkbox';
import { ExportBar } from '../controls/export-bar';
import { FilterField } from '../controls/filter-field';
import { LevelChip } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { useWindow } from '../controls/window';

const ROW_HEIGHT = 52;
const LONGEST_CELL = 160;
const MOST_NOTES = 50;

type JudgedRow = FoundLink &
  Judged &
  Readonly<Record<'href' | 'text' | 'site', string>> & { readonly number: number };

const COLUMNS = {
  number: ({ number }: JudgedRow): number => number,
  level: ({ verdict }: JudgedRow): number => -2 * severity(verdict.level) - Number(isUnchecked(verdict)),
  site: ({ site }: JudgedRow): string => site,
  link: ({ href }: JudgedRow): string => href,
};
type Column = keyof typeof COLUMNS;

/** The site of a sender's address. */
function mailSiteOf({ address: { url } }: Verdict): string {
  const [domain] = url?.protocol === 'mailto:' ? recipientsOf(url) : [];
  return domain ? siteOf(readHost(domain.hostname)) : '';
}

function messageFor({ verdict }: JudgedRow): string {
  const [worst] = isTrusted(statusOf(verdict)) ? verdict.silenced : verdict.findings;
  return worst ? lineFor(worst, translate) : '';
}

function Cells({ row, onOpen }: { row: JudgedRow; onOpen: (link: Link) => void }): JSX.Element {
  const { number, link, verdict, href, text, site, place, wrapped } = row;
  const message = [wrapped && t(`inspector.${wrapped}`), messageFor(row)].filter(Boolean).join(' ');
  const where = nameOfPlace(place, translate);
  return (
    <>
      <td class="muted column-number" title={where}>
        {number}
      </td>
      <td class="level-cell">
        <LevelChip short status={statusOf(verdict)} />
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
  contents: { links, unread },
  judge,
  onOpen,
}: {
  contents: Contents;
  judge: Judge;
  onOpen: (link: Link) => void;
}): JSX.Element {
  const [filter, setFilter] = useState('');
  const [warningsOnly, setWarningsOnly] = useState(false);
  const [order, setOrder] = useState<{ column: Column; sign: 1 | -1 }>({ column: 'level', sign: 1 });
  const all = useMemo(
    () =>
      links.map((item, at): JudgedRow => {
        const verdict = judge(item.link);
        return {
          ...item,
          verdict,
          number: at + 1,
          site: verdict.site?.id ?? mailSiteOf(verdict),
          href: maskSecrets(item.link.href, verdict.address.context),
          text: maskSecrets(item.link.text ?? ''),
        };
      }),
    [links, judge],
  );
  const rows = useMemo(() => {
    const needle = refang(filter).trim().toLowerCase();
    const key = COLUMNS[order.column];
    return all
      .filter(({ verdict }) => !warningsOnly || isWarning(verdict.level))
      .filter(
        (row) =>
          !needle ||
          `${row.href} ${row.text} ${row.site} ${isWarning(row.verdict.level) ? messageFor(row) : ''}`
            .toLowerCase()
            .includes(needle),
      )
      .sort((one, other) => order.sign * (key(one) < key(other) ? -1 : Number(key(one) > key(other))));
  }, [all, filter, warningsOnly, order]);
  const { items, above, below, onScroll } = useWindow(rows, ROW_HEIGHT);
  const warnings = useMemo(() => all.filter(({ verdict }) => isWarning(verdict.level)).length, [all]);
  const unchecked = useMemo(() => all.filter(({ verdict }) => isUnchecked(verdict)).length, [all]);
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
                <Cells row={row} onOpen={onOpen} />
              </tr>
            ))}
          </tbody>
        </table>
        {rows.length === 0 && (
          <p class="empty">{t(all.length > 0 ? 'links.no-match' : 'inspector.no-links')}</p>
        )}
      </div>
      {rows.length < all.length && <p class="muted">{t('inspector.filtered', { count: rows.length })}</p>}
      <ExportBar links={() => rows} notes={notes} />
    </section>
  );
}
