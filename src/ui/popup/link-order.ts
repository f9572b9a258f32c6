import type { LinkRow } from '../../platform/messages';
import { isWarning, severity } from '../../rules/finding';

interface Listed extends Pick<LinkRow, 'id' | 'href' | 'level' | 'isHidden'> {
  readonly frameId: number;
  readonly loadedAt: number;
  readonly site: string;
  readonly isOwn: boolean;
}

export const keyOf = ({ frameId, loadedAt, id }: Listed): string => `${frameId} ${loadedAt} ${id}`;

/** Warnings come first, then the links that leave the site, by their sites, and then the site's own. */
export function inOrder<Link extends Listed>(links: readonly Link[]): Link[] {
  const {
    warned = [],
    leaving = [],
    own = [],
  } = Object.groupBy(links, ({ level, isOwn }) => (isWarning(level) ? 'warned' : isOwn ? 'own' : 'leaving'));
  warned.sort(
    (one, other) =>
      Number(one.isHidden) - Number(other.isHidden) || severity(other.level) - severity(one.level),
  );
  const bySite = Map.groupBy(leaving, ({ site }) => site);
  return warned.concat(
    [...bySite.keys()]
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .flatMap((site) => bySite.get(site) ?? []),
    own,
  );
}

/** More of a site's own links than this would bury the others. */
const MOST_OWN_UNFOLDED = 10;

/**
 * Leaves out hidden duplicates of visible warnings. Also leaves out the site's own links, if they are many and there
 * are others.
 */
export function folded<Link extends Listed>(links: readonly Link[]): readonly Link[] {
  const drawn = new Set(
    links.flatMap(({ href, level, isHidden }) => (isWarning(level) && !isHidden ? href : [])),
  );
  const rest = links.filter(({ href, isHidden }) => !(isHidden && drawn.has(href)));
  const others = rest.filter(({ isOwn, level }) => !isOwn || isWarning(level));
  return others.length > 0 && rest.length - others.length > MOST_OWN_UNFOLDED ? others : rest;
}

/**
 * Updates the links while keeping their previous order. A removed link leaves its place empty, and a new one goes last.
 * If none is left, the page is another one and no place is kept.
 */
export function inPlacesOf<Link extends Listed>(
  before: readonly Link[],
  newest: readonly Link[],
): readonly (Link & { readonly isGone?: true })[] {
  const now = new Map(newest.map((link) => [keyOf(link), link]));
  if (!before.some((link) => now.has(keyOf(link)))) return newest;
  return [
    ...new Map([...before.map((link) => [keyOf(link), { ...link, isGone: true }] as const), ...now]).values(),
  ];
}
