import { useEffect, useState } from 'preact/hooks';
import { askWorker } from '../platform/send';
import type { Change, Settings } from '../platform/settings';
import { loadProfile, onProfileChanged, ownSitesOf, type Profile } from '../platform/storage';
import { createJudge, type Judge } from '../verdict/judge';

export interface LiveProfile extends Profile {
  readonly settings: Settings;
  /** The same judge as the worker's. */
  readonly judge: Judge;
}

/** The person's settings, kept current. Null until they have loaded. */
export function useProfile(): LiveProfile | null {
  const [profile, setProfile] = useState<LiveProfile | null>(null);
  useEffect(() => {
    const load = async (): Promise<void> => {
      const loaded = await loadProfile();
      setProfile({ ...loaded, judge: createJudge(loaded.tables, ownSitesOf(loaded)) });
    };
    onProfileChanged(() => void load());
    void load();
  }, []);
  return profile;
}

/** False if a list is full. */
export async function changeSettings(change: Change): Promise<boolean> {
  return (await askWorker({ type: 'change-settings', change })) === 'saved';
}
