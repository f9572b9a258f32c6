import { BATCH_CHARACTERS } from '../../platform/batch';
import type { LinkPage, LinkRow } from '../../platform/messages';
import { picturesOf } from '../../markup/link';
import { fitHref, fitText } from '../../url/limits';
import { attribute, isDrawn, nameOf } from '../read/dom';
import { baseTarget, effectiveTarget, surroundings } from '../read/link';
import { PAGE } from '../read/tree';
import type { Entry, Stock } from './stock';

/** Keeps each reply to the popup quick enough to fit in one animation frame. */
const ROWS_PER_PAGE = 1000;
const MOST_PINGS = 10;

export function rowFor(
  { warnings }: Stock,
  element: Element,
  entry: Entry,
  inherited: string | null,
): LinkRow {
  const level = warnings.get(element)?.card.level ?? 'none';
  const pings = (attribute(element, 'ping')?.match(/\S+/g) ?? [])
    .slice(0, MOST_PINGS)
    .flatMap((ping) => URL.parse(fitHref(ping), document.baseURI)?.href ?? []);
  return {
    ...entry,
    element: nameOf(element),
    target: fitText(effectiveTarget(element, inherited)),
    title: fitText(attribute(element, 'title') ?? ''),
    alt: entry.role ? '' : picturesOf(PAGE, element),
    pings,
    level,
    isHidden: level !== 'none' && !isDrawn(element),
  };
}

/** The next links after an id: those that warn, or the others. */
export function listLinks(stock: Stock, warned: boolean, after: number): LinkPage {
  const { entries, warnings } = stock;
  const rows: LinkRow[] = [];
  const target = baseTarget();
  let characters = 0;
  let more = false;
  entries.forEach((entry, element) => {
    if (more || entry.id <= after || warnings.has(element) !== warned) return;
    more = rows.length >= ROWS_PER_PAGE || characters >= BATCH_CHARACTERS;
    characters += entry.href.length + entry.text.length;
    if (!more) rows.push(rowFor(stock, element, entry, target));
  });
  return { ...surroundings(), loadedAt: performance.timeOrigin, rows, more };
}
