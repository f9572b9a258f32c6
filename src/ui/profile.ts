import { useEffect, useState } from 'preact/hooks';
import { t } from '../platform/i18n';
import { askWorker } from '../platform/send';
import { MOST_SITES, type Change, type Settings, type SiteList } from '../platform/settings';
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

/** Gives the reason if the change was refused, or else an empty string. */
export async function changeSettings(change: Change): Promise<string> {
  const isTooMany = 'sites' in change && change.sites.length > MOST_SITES;
  const reply = isTooMany ? 'too-many' : await askWorker({ type: 'change-settings', change });
  return reply === 'saved'
    ? ''
    : reply === 'newer'
      ? t('options.newer')
      : t('options.full', { count: MOST_SITES });
}

/** Adds to a list, or removes from it. A trusted entry with a path is kept apart from the trusted sites. */
export async function editList(
  kind: 'add' | 'remove',
  list: SiteList,
  entries: readonly string[],
): Promise<string> {
  for (const [name, sites] of Map.groupBy(entries, (entry) =>
    entry.includes('/') ? 'trustedLinks' : list,
  )) {
    const refusal = await changeSettings({ kind, list: name, sites });
    if (refusal) return refusal;
  }
  return '';
}
