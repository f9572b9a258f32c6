import { useEffect, useState } from 'preact/hooks';
import { t } from '../platform/i18n';
import { createProfileLoader, type Profile } from '../platform/profile';
import { askWorker } from '../platform/send';
import { MOST_SITES, type Change, type SiteList } from '../platform/settings';
import { onProfileChanged } from '../platform/storage';

/** The person's settings and judge, kept current. Null until they have loaded. */
export function useProfile(): Profile | null {
  const [profile, setProfile] = useState<Profile | null>(null);
  useEffect(() => {
    const loadProfile = createProfileLoader();
    const load = (): void => void loadProfile().then(setProfile);
    onProfileChanged(load);
    load();
  }, []);
  return profile;
}

/** Gives the reason if the change was refused, or else an empty string. */
export async function changeSettings(change: Change): Promise<string> {
  const isTooMany = 'sites' in change && change.sites.length > MOST_SITES;
  const reply = isTooMany ? 'too-many' : await askWorker({ type: 'change-settings', change });
  return reply === 'saved'
    ? ''
    : reply === 'too-many'
      ? t('options.full', { count: MOST_SITES })
      : t(`options.${reply}`);
}

/** Adds to a list, or removes from it. An entry with a path is kept apart from the sites. */
export async function editList(
  kind: 'add' | 'remove',
  list: SiteList,
  entries: readonly string[],
): Promise<string> {
  for (const [name, sites] of Map.groupBy(entries, (entry) =>
    entry.includes('/') ? (list === 'pausedSites' ? 'pausedLinks' : 'trustedLinks') : list,
  )) {
    const refusal = await changeSettings({ kind, list: name, sites });
    if (refusal) return refusal;
  }
  return '';
}
