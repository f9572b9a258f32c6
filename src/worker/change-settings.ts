import type { WorkerReply } from '../platform/messages';
import { applyChange, type Change } from '../platform/settings';
import { loadSettings, saveSettings } from '../platform/storage';

let queue: Promise<unknown> = Promise.resolve();

/** The one writer of the settings. It takes changes in turn, each applied to the result of the last. */
export function changeSettings(change: Change): Promise<WorkerReply<'change-settings'>> {
  const result = queue.then(async () => {
    const next = applyChange(await loadSettings(), change);
    if (!next) return 'too-many';
    await saveSettings(next);
    return 'saved';
  });
  queue = result.catch(() => undefined);
  return result;
}
