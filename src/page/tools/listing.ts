import { picturesOf } from '../../markup/link';
import { BATCH_CHARACTERS } from '../../platform/batch';
import type { LinkPage, LinkRow } from '../../platform/messages';
import type { Tally, WarningCount } from '../../platform/requests';
import { fitHref, fitText } from '../../url/limits';
import { attribute, isDrawn, nameOf } from '../read/dom';
import { baseTarget, effectiveTarget, resolvedUrl, surroundings } from '../read/link';
import { PAGE } from '../read/tree';
import type { Entry, LinkStore } from '../store/links';
import { releaseRemoved } from '../store/release';

/** Keeps each reply to the popup quick enough to fit in one animation frame. */
const ROWS_PER_PAGE = 1000;
const MOST_PINGS = 10;

/** More than this many warnings are not watched for being hidden. */
const MOST_WATCHED = 200;

/**
 * A string with a 1 or 0 for whether each warned link is drawn, used to detect changes. Null if there are no warnings.
 */
export function drawnWarnings(store: LinkStore): string | null {
  let drawn = '';
  releaseRemoved(store, store.warnings.keys());
  for (const link of store.warnings.keys()) {
    if (drawn.length >= MOST_WATCHED) break;
    drawn += Number(isDrawn(link));
  }
  return drawn || null;
}

/** Only warned links that are drawn count, since webmail keeps earlier messages in the page, hidden. */
export function countWarnings({ warnings }: LinkStore): WarningCount {
  const levels = Array.from(warnings, ([link, { card }]) => isDrawn(link) && card.level).filter(Boolean);
  return { warnings: levels.length, dangers: levels.filter((level) => level === 'danger').length };
}

export function tally(store: LinkStore, state: Tally['state']): Tally {
  return {
    type: 'tally',
    links: store.entries.size,
    ...countWarnings(store),
    // Adding the load time makes the revision differ from that of the frame's previous page.
    revision: performance.timeOrigin + store.revision(),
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
  const level = warnings.get(element)?.card.level ?? 'none';
  const pings = (attribute(element, 'ping')?.match(/\S+/g) ?? [])
    .slice(0, MOST_PINGS)
    .flatMap((ping) => URL.parse(fitHref(ping), document.baseURI)?.href ?? []);
  const alt = role ? '' : picturesOf(PAGE, element);
  return {
    id,
    href,
    text,
    role,
    cut,
    url,
    element: nameOf(element),
    target,
    title: fitText(attribute(element, 'title') ?? ''),
    alt,
    pings,
    level,
    isHidden: level !== 'none' && !isDrawn(element),
  };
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
  return { ...surroundings(), loadedAt: performance.timeOrigin, rows, more };
}
