import { h, render } from 'preact';
import { afterEach, expect, test, vi } from 'vitest';
import { DataAge } from '../../../src/ui/options/data-age';

afterEach(() => vi.useRealTimers());

test.each([
  ['2026-11-30T23:00Z', false],
  ['2026-12-01T00:00Z', true],
])('on %s, the data of May 2026 has its date, and is called old: %s', (today, isOld) => {
  vi.setSystemTime(today);
  const place = document.createElement('div');
  render(h(DataAge, { month: '2026-05' }), place);
  expect(place.textContent).toContain('May 2026');
  expect(place.textContent.includes('six months')).toBe(isOld);
});
