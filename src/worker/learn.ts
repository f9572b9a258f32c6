import browser from 'webextension-polyfill';
import { frequentSites } from '../complete/frequent';
import { searchHistory } from '../platform/history';
import type { Profile } from '../platform/profile';
import { saveLearntSites } from '../platform/storage';
import { createJudge } from '../verdict/judge';
import type { CurrentProfile } from './profile';

/** Chrome keeps only 90 days of history. */
const HISTORY_MS = 90 * 24 * 60 * 60 * 1000;
const MOST_ADDRESSES = 20_000;

/** Works out the sites that the person visits often, or forgets them if they opted out or withdrew the permission. */
async function learnNow({ settings, tables }: Profile): Promise<void> {
  const visits =
    tables && settings.learnFromHistory
      ? await searchHistory({ text: '', startTime: Date.now() - HISTORY_MS, maxResults: MOST_ADDRESSES })
      : [];
  // Judge without the trusted sites, so that a lookalike which the person has trusted doesn't become a site to protect.
  await saveLearntSites(
    visits.length > 0
      ? frequentSites(visits, createJudge(tables, { protectedSites: settings.protectedSites }))
      : [],
  );
}

/**
 * Returns a function that relearns the sites. Runs never overlap, and calls made during a run cause just one more,
 * since Firefox reports each deleted address separately.
 */
export function createLearner(profile: CurrentProfile): () => void {
  let running: Promise<void> = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    running = running
      .catch(() => undefined)
      .then(async () => {
        waiting = false;
        await learnNow(await profile());
      });
  };
}

/** What a person deletes from history is forgotten here too. The API exists only once it is permitted. */
export function relearnWhenHistoryIsDeleted(learn: () => void): void {
  (browser as Partial<browser.Browser>).history?.onVisitRemoved.addListener(learn);
}
