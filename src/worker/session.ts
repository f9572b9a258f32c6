import browser from 'webextension-polyfill';
import { createMenus } from './menus';
import { joinOpenTabs } from './open-tabs';
import type { WorkerState } from './state';

const RELEARN_MS = 24 * 60 * 60 * 1000;

/**
 * Does what is needed once after the extension is installed, updated, restarted or re-enabled. No single event covers
 * all of those, but each of them clears session storage. It also relearns the frequent sites once a day.
 */
export async function startSession(state: WorkerState): Promise<void> {
  const { startedAt } = await browser.storage.session.get('startedAt');
  // Chrome runs a second worker for private windows. It has its own menus, which are lost when the last such window
  // closes.
  if (browser.extension.inIncognitoContext) return createMenus();
  if (typeof startedAt === 'number' && Date.now() - startedAt < RELEARN_MS) return;
  await browser.storage.session.set({ startedAt: Date.now() });
  state.learn();
  if (startedAt === undefined) await Promise.all([joinOpenTabs(state), createMenus()]);
}
