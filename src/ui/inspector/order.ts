import type { Group } from '../../input/groups';
import { severity } from '../../rules/finding';
import { isUncheckedStatus } from '../../verdict/verdict';
import type { Row } from './reading';
import type { NumberedRow } from './row-cells';

export const isUnchecked = ({ status }: Row): boolean => isUncheckedStatus(status);

export const COLUMNS = {
  number: ({ number }: NumberedRow): number => number,
  level: (row: Row): number => -2 * severity(row.level) - Number(isUnchecked(row)),
  site: ({ site }: Row): string => site,
  link: ({ destination }: Row): string => destination,
};

export interface Order {
  readonly column: keyof typeof COLUMNS;
  readonly sign: 1 | -1;
}

/** A mail or a file, with those of its rows that pass the filter. */
export interface ShownGroup extends Group<NumberedRow> {
  readonly shown: readonly NumberedRow[];
}

/** Sorts the rows of each group, and the groups by their first rows. */
export function inOrder(groups: readonly ShownGroup[], { column, sign }: Order): ShownGroup[] {
  const key = COLUMNS[column];
  const compare = (one?: NumberedRow, other?: NumberedRow): number =>
    one && other
      ? sign * (key(one) < key(other) ? -1 : Number(key(one) > key(other)))
      : Number(!one) - Number(!other);
  return groups
    .map((group) => ({ ...group, shown: group.shown.toSorted(compare) }))
    .sort((one, other) => compare(one.shown[0], other.shown[0]));
}
