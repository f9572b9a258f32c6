import type { WorkerReply } from '../platform/messages';
import { applyChange, isNewer, readStored, type Change } from '../platform/settings';
import { loadStored, saveSettings } from '../platform/storage';
import { takeTurns } from './turns';

export type ChangeSettings = (change: Change) => Promise<WorkerReply<'change-settings'>>;

const save: ChangeSettings = async (change) => {
  const stored = await loadStored();
  if (isNewer(stored)) return 'newer';
  const next = applyChange(readStored(stored), change);
  if (!next) return 'too-many';
  return saveSettings(next).then(
    () => 'saved',
    () => 'failed',
  );
};

/** The one writer of the settings. It takes changes in turn, each applied to the result of the last. */
export function createSettingsWriter(): ChangeSettings {
  const inTurn = takeTurns();
  return (change) => inTurn(() => save(change));
}
