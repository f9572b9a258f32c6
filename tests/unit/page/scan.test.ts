import { describe, expect, it } from 'vitest';
import { createBacklog } from '../../../src/page/scan/backlog';
import { createPace } from '../../../src/page/scan/pace';
import { isAtWork, isAwaited, phaseAfter } from '../../../src/page/scan/phase';

const once = (steps) => {
  const walks = [steps.values()];
  return () => walks.pop() ?? null;
};
const take = (backlog, count) =>
  Array.from({ length: count }, backlog.next).filter((step) => step !== 'may-pause');

describe('the backlog', () => {
  it('finishes a walk beside a source that never runs dry', () => {
    const backlog = createBacklog([once(['a', 'b', 'c']), () => ['row', 'row'].values()]);
    expect(take(backlog, 8).filter((step) => step !== 'row')).toEqual(['a', 'b', 'c']);
  });

  it('asks a source for a walk only when its last has ended', () => {
    let asked = 0;
    take(createBacklog([() => (asked++, Array(100).fill('row').values())]), 100);
    expect(asked).toBe(1);
  });

  it('takes a shadow tree before the rest of the walk that found it, and then ends', () => {
    const backlog = createBacklog([once(['host', 'after']), () => null]);
    expect(backlog.next()).toBe('host');
    backlog.descend(['inner'].values());
    expect(take(backlog, 5)).toEqual(['inner', 'after', null]);
  });
});

describe('the phase', () => {
  const after = (events) => events.split(' ').reduce(phaseAfter, 'new');

  it.each([
    ['page-changes', 'new'],
    ['ask walk-begins walk-ends', 'scoring'],
    ['ask walk-begins walk-ends all-scored', 'following'],
    ['ask walk-begins walk-ends all-scored work-ends page-changes', 'following'],
    // A walk that began before somebody asked is not the one that they wait for.
    ['ask walk-begins ask walk-ends all-scored', 'asked'],
    // Nobody waits for a walk that a flood of changes called for.
    ['ask walk-begins walk-ends all-scored walk-begins', 'following'],
  ])('after %s is %s', (events, phase) => expect(after(events)).toBe(phase));

  it('is awaited until the last link has its verdict, and at work until there is nothing to do', () => {
    const phases = ['new', 'asked', 'walking', 'scoring', 'following', 'resting'];
    expect(phases.filter(isAwaited)).toEqual(['new', 'asked', 'walking', 'scoring']);
    expect(phases.filter(isAtWork)).toEqual(['asked', 'walking', 'scoring', 'following']);
  });
});

describe('the pace', () => {
  it('lets a burst of work through without rest', () => {
    const pace = createPace();
    expect(Array.from({ length: 50 }, (_, at) => pace(4, 4 * at))).toEqual(Array(50).fill(0));
  });

  it('holds endless work to a twentieth of the time', () => {
    const pace = createPace();
    let [now, worked] = [0, 0];
    for (; now < 600_000; worked += 4) now += 4 + pace(4, now + 4);
    expect(worked / now).toBeCloseTo(0.05, 2);
  });
});
