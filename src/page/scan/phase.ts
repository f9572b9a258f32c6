/** The state of a frame's scan. docs/architecture.md has a diagram of the phases. */
export type Phase =
  /** The page is still being parsed. */
  | 'new'
  /** A walk through the whole frame has been requested, but has not begun. */
  | 'asked'
  /** That walk is under way. */
  | 'walking'
  /** The walk has ended, and the worker is scoring its last links. */
  | 'scoring'
  /** Only the page's later changes remain to be scanned. Nothing waits for those, so the scan limits its CPU use. */
  | 'following'
  /** There is nothing to do, and nothing runs. */
  | 'resting';

export type ScanEvent = 'ask' | 'walk-begins' | 'walk-ends' | 'all-scored' | 'page-changes' | 'work-ends';

/** An event that a phase doesn't list leaves it as it is. */
const TRANSITIONS: Readonly<Record<Phase, Partial<Record<ScanEvent, Phase>>>> = {
  new: { ask: 'asked' },
  asked: { 'walk-begins': 'walking', 'work-ends': 'resting' },
  walking: { ask: 'asked', 'walk-ends': 'scoring', 'work-ends': 'resting' },
  scoring: { ask: 'asked', 'all-scored': 'following', 'work-ends': 'resting' },
  following: { ask: 'asked', 'work-ends': 'resting' },
  resting: { ask: 'asked', 'page-changes': 'following' },
};

export function phaseAfter(phase: Phase, event: ScanEvent): Phase {
  return TRANSITIONS[phase][event] ?? phase;
}

export function isAtWork(phase: Phase): boolean {
  return phase !== 'new' && phase !== 'resting';
}

/** The frame's count of links and warnings is not final yet. */
export function isAwaited(phase: Phase): boolean {
  return phase !== 'following' && phase !== 'resting';
}
