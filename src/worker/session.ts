import browser from 'webextension-polyfill';
import { createMenus } from './menus';
import { joinOpenTabs } from './open-tabs';
import type { WorkerState } from './state';

const RELEARN_MS = 24 * 60 * 60 * 1000;

/**
 * Does what is needed once after an install, an update, a restart or being switched back on. No one
 * event covers those, but each empties session storage.
 */
export async function startSession(state: WorkerState): Promise<void> {
  const { startedAt } = await browser.storage.session.get('startedAt');
  // Chrome's second worker, for private windows, has menus of its own, which go with the last such window.
  if (browser.extension.inIncognitoContext) return createMenus();
  if (typeof startedAt === 'number' && Date.now() - startedAt < RELEARN_MS) return;
  await browser.storage.session.set({ startedAt: Date.now() });
  state.learn();
  if (startedAt === undefined) await Promise.all([joinOpenTabs(state), createMenus()]);
}
