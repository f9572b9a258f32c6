import type { WorkerReply } from '../platform/messages';
import { applyChange, isNewer, readStored, type Change } from '../platform/settings';
import { loadStored, saveSettings } from '../platform/storage';

let queue: Promise<unknown> = Promise.resolve();

/** The one writer of the settings. It takes changes in turn, each applied to the result of the last. */
export function changeSettings(change: Change): Promise<WorkerReply<'change-settings'>> {
  const result = queue.then(async () => {
    const stored = await loadStored();
    if (isNewer(stored)) return 'newer';
    const next = applyChange(readStored(stored), change);
    if (!next) return 'too-many';
    await saveSettings(next);
    return 'saved';
  });
  queue = result.catch(() => undefined);
  return result;
}
