import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBadgeNotifier } from '../../../src/page/store/badge';
import { createLinkStore } from '../../../src/page/store/links';

let sent, store, badge, link;

beforeEach(() => {
  vi.useFakeTimers();
  sent = [];
  store = createLinkStore(() => badge.markChanged());
  badge = createBadgeNotifier({ ask: (request) => sent.push(request), isAlive: () => true }, store);
  document.body.innerHTML = '<a href="https://paypa1.example/">Sign in</a>';
  link = document.querySelector('a');
});
afterEach(() => vi.useRealTimers());

function warn() {
  const entry = store.record(link, { href: link.href, text: link.text });
  store.keep(link, entry, { kind: 'public', card: { level: 'danger' } });
  badge.update();
}

test('a frame with no warning says nothing and sets no timer', () => {
  badge.update();
  expect([sent, vi.getTimerCount()]).toEqual([[], 0]);
});

test('a frame tells its own count once, looks again only while it has warnings, and speaks only when they change', () => {
  warn();
  vi.advanceTimersByTime(5000);
  expect(sent).toEqual([{ type: 'recount', own: { warnings: 1, dangers: 1 } }]);
  link.hidden = true;
  vi.advanceTimersByTime(5000);
  expect([sent.length, vi.getTimerCount()]).toEqual([2, 1]);
  link.remove();
  vi.advanceTimersByTime(5000);
  expect([sent.length, vi.getTimerCount()]).toEqual([3, 0]);
});

test('a tab in the background runs nothing, and looks again as soon as it comes to the front', () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  warn();
  link.hidden = true;
  expect([sent.length, vi.getTimerCount()]).toEqual([1, 0]);
  hidden.mockRestore();
  document.dispatchEvent(new Event('visibilitychange'));
  expect([sent.length, vi.getTimerCount()]).toEqual([2, 1]);
});

test('a frame that has lost another has all of them asked', () => {
  badge.markFramesChanged();
  warn();
  expect(sent).toEqual([{ type: 'recount' }]);
});
