import { BATCH_CHARACTERS } from '../../platform/batch';
import type { LinkPage, LinkRow } from '../../platform/messages';
import type { Tally } from '../../platform/requests';
import { fitText } from '../../url/limits';
import { baseTarget, effectiveTarget, resolvedUrl, surroundings } from '../read/link';
import type { Entry, LinkStore } from './links';

/** Keeps each answer to the popup within a frame's time. */
const ROWS_PER_PAGE = 1000;

export function tally({ entries, warnings, revision }: LinkStore, state: Tally['state']): Tally {
  let dangers = 0;
  for (const { level } of warnings.values()) dangers += Number(level === 'danger');
  return {
    type: 'tally',
    links: entries.size,
    warnings: warnings.size,
    dangers,
    revision: revision(),
    state,
  };
}

export function rowFor(
  { warnings }: LinkStore,
  element: Element,
  { id, href, text, role, cut }: Entry,
  inheritedTarget: string | null,
): LinkRow {
  const url = resolvedUrl(element, href);
  const target = fitText(effectiveTarget(element, inheritedTarget));
  return { id, href, text, role, cut, url, target, level: warnings.get(element)?.level ?? 'none' };
}

/** The next links after an id: those that warn, or the others. */
export function listLinks(store: LinkStore, warned: boolean, after: number): LinkPage {
  const { entries, warnings } = store;
  const rows: LinkRow[] = [];
  const target = baseTarget();
  let characters = 0;
  let more = false;
  entries.forEach((entry, element) => {
    if (more || entry.id <= after || warnings.has(element) !== warned) return;
    more = rows.length >= ROWS_PER_PAGE || characters >= BATCH_CHARACTERS;
    characters += entry.href.length + entry.text.length;
    if (!more) rows.push(rowFor(store, element, entry, target));
  });
  return { ...surroundings(), rows, more };
}
