/** The share of the time that following a page's changes may take in the long run. */
const SHARE = 0.05;
/** How much work may be done at full speed first. A page that swaps all its content needs less than this. */
const BURST_MS = 300;

/**
 * Returns how long to rest after `worked` milliseconds of work that ended at `now`. A page that never stops changing
 * must not keep a core busy.
 */
export type Pace = (worked: number, now: number) => number;

export function createPace(): Pace {
  let allowance = BURST_MS;
  let last = 0;
  return (worked, now) => {
    allowance = Math.min(BURST_MS, allowance + (now - last) * SHARE) - worked;
    last = now;
    return Math.max(0, -allowance / SHARE);
  };
}
