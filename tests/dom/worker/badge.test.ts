import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createProfileLoader } from '../../../src/platform/profile';
import { createBadge } from '../../../src/worker/badge';
import { browser } from '../extension';

const TAB = 7;
const profile = await createProfileLoader()();
const counted = (warnings) => ({ warnings, dangers: 0 });
let badge, frames, shown, timesAsked;

beforeEach(() => {
  vi.useFakeTimers();
  [badge, frames, shown, timesAsked] = [createBadge(async () => profile), new Map(), '', 0];
  browser.tabs = {
    get: async () => ({ url: 'https://mail.example.org/' }),
    async sendMessage(_, { type }) {
      if (type !== 'count') return;
      timesAsked++;
      await null;
      for (const [frameId, count] of frames) if (count > 0) badge.takeChange(TAB, frameId, counted(count));
    },
  };
  const ignore = async () => {};
  browser.action = {
    setBadgeText: async ({ text }) => void (shown = text),
    setTitle: ignore,
    setBadgeBackgroundColor: ignore,
    setBadgeTextColor: ignore,
  };
});
afterEach(() => vi.useRealTimers());

async function change(frameId, count) {
  frames.set(frameId, count);
  badge.takeChange(TAB, frameId, counted(count));
  await vi.advanceTimersByTimeAsync(100);
}

test('frames that warn one after another are added up, and all are asked only once', async () => {
  for (let frameId = 1; frameId <= 20; frameId++) {
    await change(frameId, 2);
    expect(shown).toBe(String(2 * frameId));
  }
  expect(timesAsked).toBe(1);
});

test("a frame's last warning goes from the badge, even when the other frames' counts have been forgotten", async () => {
  await change(1, 3);
  await change(2, 1);
  await vi.advanceTimersByTimeAsync(60_000);
  await change(2, 0);
  expect(shown).toBe('3');
});

test('a recount drops a frame that has gone', async () => {
  await change(1, 3);
  await change(2, 1);
  frames.delete(1);
  badge.recount(TAB);
  await vi.advanceTimersByTimeAsync(100);
  expect(shown).toBe('1');
});
