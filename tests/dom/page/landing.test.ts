import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { untilLanded } from '../../../src/page/reader/landing';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test.each([
  ['an ordinary page', '<p>Our bread is baked every morning.</p>', 1000],
  ['a page that says that it redirects', '<p>Redirecting</p><script></script>', 8000],
  ['an empty page with a script', '<script></script>', 8000],
  // Without a delay in front, the browser doesn't act on it.
  ['a page with a refresh', '<meta http-equiv="refresh" content="url=/on"><p>Our bread</p>', 8000],
  ['a page that says so beside a field', '<p>Please wait</p><input><script></script>', 1000],
])("%s is taken for the link's destination in its time", async (_, markup, delay) => {
  document.body.innerHTML = markup;
  const landed = vi.fn();
  void untilLanded(new AbortController().signal).then(landed);
  await vi.advanceTimersByTimeAsync(delay - 1);
  expect(landed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(landed).toHaveBeenCalled();
});
