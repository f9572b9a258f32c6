import type { Step, Walk } from './walk';

/** Gives the next walk of one kind, or null if there is none to do. It is asked only once the last one has ended. */
export type WalkSource = () => Walk | null;

/**
 * The walks under way. Each source has at most one, so the backlog can't grow, and they take a step each in turn,
 * so a page that never stops changing can't starve the walk through the rest of it.
 */
export interface Backlog {
  /** Null when nothing is left to do. */
  readonly next: () => Step | null;
  /** Takes a walk before going on with the one that gave the last step, as into a shadow tree. */
  readonly descend: (walk: Walk) => void;
  readonly clear: () => void;
}

export function createBacklog(sources: readonly WalkSource[]): Backlog {
  const lanes = sources.map((source) => ({ source, walks: [] as Walk[] }));
  let turn = 0;

  function stepIn({ source, walks }: (typeof lanes)[number]): Step | null {
    const walk = walks.at(-1) ?? source();
    if (!walk) return null;
    if (walks.length === 0) walks.push(walk);
    const next = walk.next();
    if (!next.done) return next.value;
    walks.pop();
    return 'may-pause';
  }

  return {
    next() {
      for (let tried = 0; tried < lanes.length; tried++) {
        turn = (turn + 1) % lanes.length;
        const lane = lanes[turn];
        const step = lane && stepIn(lane);
        if (step) return step;
      }
      return null;
    },
    descend: (walk) => void lanes[turn]?.walks.push(walk),
    clear: () => lanes.forEach(({ walks }) => (walks.length = 0)),
  };
}
