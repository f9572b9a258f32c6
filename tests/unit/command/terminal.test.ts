import { afterEach, expect, test, vi } from 'vitest';
import { clearProgress, showProgress } from '../../../src/command/terminal';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('progress shows only on a terminal, after a second and at intervals, and is wiped at the end', () => {
  const written = [];
  const stderr = { isTTY: true, write: (text) => written.push(text) };
  vi.stubGlobal('process', { ...process, stderr });
  const now = vi.spyOn(performance, 'now');
  for (const [time, isTTY] of [
    [500, true],
    [1100, false],
    [1200, true],
    [1250, true],
    [1500, true],
  ]) {
    now.mockReturnValue(time);
    stderr.isTTY = isTTY;
    showProgress(() => `At ${time}`);
  }
  clearProgress();
  clearProgress();
  expect(written).toEqual(['\rAt 1200\x1b[K', '\rAt 1500\x1b[K', '\r\x1b[K']);
});
