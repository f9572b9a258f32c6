/** Where the scan of a frame stands. docs/architecture.md draws the phases. */
export type Phase =
  /** The page is still being parsed. */
  | 'new'
  /** Somebody waits for a walk through the whole frame, which has not begun. */
  | 'asked'
  /** That walk is under way. */
  | 'walking'
  /** It has ended, and its last links are with the worker. */
  | 'scoring'
  /** Only the page's own changes are left. Nobody waits for those, so the scan paces itself. */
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
