import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentenceOn } from '../../input/sentences';
import { t, translate } from '../../platform/i18n';
import type { Link } from '../../url/link';
import type { Judge } from '../../verdict/judge';
import { GroupHeading } from './group-heading';
import { COLUMNS, type Order, type ShownGroup } from './order';
import { RowCells } from './row-cells';

/** Rows differ in height, so a long table is shown a stretch at a time. Warnings come first by default. */
const ROWS_AT_ONCE = 200;

interface Props {
  readonly groups: readonly ShownGroup[];
  /** The input has more than one file. */
  readonly namesFiles: boolean;
  readonly order: Order;
  readonly onOrder: (order: Order) => void;
  readonly judge: Judge;
  readonly onOpen: (link: Link) => void;
}

function ColumnHeadings({ order, onOrder }: Pick<Props, 'order' | 'onOrder'>): JSX.Element {
  const Arrow = order.sign === 1 ? ArrowUp : ArrowDown;
  return (
    <tr>
      {(Object.keys(COLUMNS) as Order['column'][]).map((column) => (
        <th
          key={column}
          class={`column-${column}`}
          aria-sort={column === order.column ? (order.sign === 1 ? 'ascending' : 'descending') : undefined}
        >
          <button
            type="button"
            class="link"
            onClick={() => onOrder({ column, sign: column === order.column && order.sign === 1 ? -1 : 1 })}
          >
            {t(`column.${column}`)}
            {column === order.column && <Arrow size={13} aria-hidden />}
          </button>
        </th>
      ))}
    </tr>
  );
}

/** The first rows and unread parts of some groups, up to a count. A heading counts as one. */
function firstOf(groups: readonly ShownGroup[], count: number): { first: ShownGroup[]; hasMore: boolean } {
  const first: ShownGroup[] = [];
  let left = count;
  for (const group of groups) {
    if (left <= 0) break;
    first.push({ ...group, shown: group.shown.slice(0, left), unread: group.unread.slice(0, left) });
    left -= 1 + group.shown.length + group.unread.length;
  }
  return { first, hasMore: first.length < groups.length || left < -1 };
}

export function ResultsTable({ groups, namesFiles, order, onOrder, judge, onOpen }: Props): JSX.Element {
  const [count, setCount] = useState(ROWS_AT_ONCE);
  const { first, hasMore } = firstOf(groups, count);
  const hasHeadings = namesFiles || groups.some(({ mail }) => mail);
  return (
    <>
      <table class="many">
        <thead>
          <ColumnHeadings order={order} onOrder={onOrder} />
        </thead>
        {first.map((group, at) => (
          <tbody key={at}>
            {hasHeadings && (
              <tr>
                <th colSpan={4} scope="rowgroup">
                  <GroupHeading group={group} namesFile={namesFiles} judge={judge} />
                </th>
              </tr>
            )}
            {group.unread.map((part, nth) => (
              <tr key={`unread ${nth}`}>
                <td colSpan={4}>
                  <p class="unread notice">{sentenceOn(part, translate)}</p>
                </td>
              </tr>
            ))}
            {group.shown.map((row) => (
              <tr key={row.number}>
                <RowCells row={row} judge={judge} onOpen={onOpen} />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {hasMore && (
        <button type="button" class="show-more" onClick={() => setCount(2 * count)}>
          {t('inspector.show-more')}
        </button>
      )}
    </>
  );
}
