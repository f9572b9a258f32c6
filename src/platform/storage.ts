import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { NOTHING_AFFECTED, affectedBy, EVERYTHING_AFFECTED, type Affected } from './affected';
import { readStored, type Settings } from './settings';

/** The settings exactly as stored, unvalidated and of any version. */
export async function loadStored(): Promise<unknown> {
  return (await browser.storage.local.get('settings')).settings;
}

export async function saveSettings(settings: Settings): Promise<void> {
  await browser.storage.local.set({ settings });
}

/** The policy as the administrator wrote it. Firefox rejects the call if there is no policy. */
export function loadManaged(): Promise<Record<string, unknown>> {
  return browser.storage.managed.get().catch(() => ({}));
}

/** The sites that the person visits often. Session storage is memory, and is never written to disk. */
export async function loadLearntSites(): Promise<string[]> {
  const { learntSites } = await browser.storage.session.get('learntSites');
  return v.is(v.array(v.string()), learntSites) ? learntSites : [];
}

export async function saveLearntSites(learntSites: readonly string[]): Promise<void> {
  // Firefox reports a change even if the value is the same, and the open tabs would scan again.
  if (String(await loadLearntSites()) !== String(learntSites))
    await browser.storage.session.set({ learntSites });
}

export function onProfileChanged(listener: (affected: Affected) => void): void {
  browser.storage.onChanged.addListener(({ settings, learntSites }, area) => {
    if (area === 'managed') listener(EVERYTHING_AFFECTED);
    else if (settings) listener(affectedBy(readStored(settings.oldValue), readStored(settings.newValue)));
    else if (learntSites) listener({ ...NOTHING_AFFECTED, links: 'all' });
  });
}
