import * as v from 'valibot';
import browser from 'webextension-polyfill';
import type { Tables } from '../knowledge/tables';
import type { OwnSites } from '../verdict/judge';
import { isNewer, readStored, type Settings } from './settings';
import { loadingTables } from './tables';

/** All that a judge is made from. */
export interface Profile {
  readonly settings: Settings;
  /** A later Whereto stored the settings, so they can't be changed. */
  readonly isLocked: boolean;
  /** The sites that the person visits often. Session storage is memory, and is never written to disk. */
  readonly learntSites: readonly string[];
  /** Null if they are damaged. */
  readonly tables: Tables | null;
}

/** As they lie in storage, in whatever format. */
export async function loadStored(): Promise<unknown> {
  return (await browser.storage.local.get('settings')).settings;
}

export async function saveSettings(settings: Settings): Promise<void> {
  await browser.storage.local.set({ settings });
}

export async function saveLearntSites(learntSites: readonly string[]): Promise<void> {
  const { learntSites: before = [] } = await browser.storage.session.get('learntSites');
  // Every change makes the open tabs scan again.
  if (String(before) !== String(learntSites)) await browser.storage.session.set({ learntSites });
}

export async function loadProfile(): Promise<Profile> {
  const [stored, tables] = await Promise.all([loadStored(), loadingTables]);
  const settings = readStored(stored);
  const { learntSites } = settings.learnFromHistory ? await browser.storage.session.get('learntSites') : {};
  return {
    settings,
    isLocked: isNewer(stored),
    tables,
    learntSites: v.is(v.array(v.string()), learntSites) ? learntSites : [],
  };
}

export function onProfileChanged(listener: (settingsChanged: boolean) => void): void {
  browser.storage.onChanged.addListener((changes) => {
    if ('settings' in changes || 'learntSites' in changes) listener('settings' in changes);
  });
}

export function ownSitesOf({ settings, learntSites }: Profile): Required<OwnSites> {
  return {
    // A stored name may have a bracket or `www.` on it, and would then make the real site look like an imitation.
    protectedSites: [
      ...settings.protectedSites.map((site) => site.replace(/^\W*(?:www\.(?=.*\.))?|\W+$/g, '')),
      ...learntSites,
    ],
    trustedSites: [...settings.trustedSites, ...settings.trustedLinks],
  };
}
