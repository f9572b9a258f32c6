import type { PartKind } from '../url/parts';

export const LEVELS = ['none', 'note', 'caution', 'danger'] as const;
export type Level = (typeof LEVELS)[number];

export function severity(level: Level): number {
  return LEVELS.indexOf(level);
}

export function isWarning(level: Level): level is 'caution' | 'danger' {
  return level === 'caution' || level === 'danger';
}

/** What a rule returns: its id, and the values that its sentences in the locale file need. */
export type Found<Id extends string, Values = unknown> =
  | (Values & {
      readonly id: Id;
      readonly level: Exclude<Level, 'none'>;
      /** The part of the URL that it is about. */
      readonly part: PartKind | 'all';
      /** Chooses between several explanations of one finding. */
      readonly variant?: string;
    })
  | null;

/** The domain that a link passes for. */
export interface Imitation {
  readonly imitates: string;
}
