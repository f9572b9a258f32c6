import type { Settings, SiteList } from './settings';

/** The work that a change of settings makes necessary. */
export interface Affected {
  /** The links whose verdict may now be different. */
  readonly links: 'none' | 'warned' | 'all';
  /** The sites that were paused or resumed. */
  readonly pauses: readonly string[];
  /** The card or the guard is to act differently on the same verdicts. */
  readonly surfaces: boolean;
  /** The sites that the person visits often must be worked out again. */
  readonly learning: boolean;
}

export const NOTHING_AFFECTED: Affected = { links: 'none', pauses: [], surfaces: false, learning: false };
export const EVERYTHING_AFFECTED: Affected = { links: 'all', pauses: [], surfaces: true, learning: true };

function onlyIn(one: Settings, other: Settings, ...lists: SiteList[]): string[] {
  const known = new Set(lists.flatMap((list) => other[list]));
  return lists.flatMap((list) => one[list]).filter((entry) => !known.has(entry));
}

export function affectedBy(before: Settings, after: Settings): Affected {
  const differences = (list: SiteList): string[] => [
    ...onlyIn(before, after, list),
    ...onlyIn(after, before, list),
  ];
  const differs = (key: Exclude<keyof Settings, SiteList>): boolean => before[key] !== after[key];
  const protects = differences('protectedSites').length > 0;
  // More trust can only silence a link that warns now. Less can make any link warn.
  const trustsMore = onlyIn(after, before, 'trustedSites', 'trustedLinks').length > 0;
  const trustsLess = onlyIn(before, after, 'trustedSites', 'trustedLinks').length > 0;
  return {
    links: protects || trustsLess ? 'all' : trustsMore ? 'warned' : 'none',
    pauses: [...differences('pausedSites'), ...differences('pausedLinks')],
    surfaces: (['hoverCard', 'showsEnd', 'clickGuard', 'guardCautions'] as const).some(differs),
    learning: differs('learnFromHistory') || (protects && after.learnFromHistory),
  };
}
