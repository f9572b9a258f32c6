import type { Step, Walk } from './walk';

/** Returns the next walk of one kind, or null if there is none. It is called only after its previous walk has ended. */
export type WalkSource = () => Walk | null;

/**
 * The DOM walks in progress. Each source has at most one, so the backlog can't grow. The walks take a step each in
 * turn, so a page that never stops changing can't starve the walk through the whole document.
 */
export interface Backlog {
  /** Null when nothing is left to do. */
  readonly next: () => Step | null;
  /** Runs a nested walk, such as into a shadow tree, before resuming the walk that gave the last step. */
  readonly descend: (walk: Walk) => void;
  /** Asks each idle source for a walk, and tells whether any is under way. */
  readonly fill: () => boolean;
  readonly clear: () => void;
}

interface Lane {
  readonly source: WalkSource;
  /** The walk under way, and those that it has descended into. */
  readonly walks: Walk[];
}

export function createBacklog(sources: readonly WalkSource[]): Backlog {
  const lanes = sources.map((source): Lane => ({ source, walks: [] }));
  let turn = 0;

  function walkIn({ source, walks }: Lane): Walk | undefined {
    const fresh = walks.length === 0 && source();
    if (fresh) walks.push(fresh);
    return walks.at(-1);
  }

  function stepIn(lane: Lane): Step | null {
    const next = walkIn(lane)?.next();
    if (!next) return null;
    if (!next.done) return next.value;
    lane.walks.pop();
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
    fill: () => lanes.some(walkIn),
    clear: () => lanes.forEach(({ walks }) => (walks.length = 0)),
  };
}
