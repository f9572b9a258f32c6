// The warnings that a person has dismissed are kept for each tab in session storage, which is in memory but outlives
// the worker.
import browser from 'webextension-polyfill';
import type { Waiver } from '../platform/requests';

export type Waivers = readonly (readonly [site: string, waiver: Waiver])[];

const keyOf = (tabId: number): string => `waived${tabId}`;

export async function waiversIn(tabId: number): Promise<Waivers> {
  return ((await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as Waivers | undefined) ?? [];
}

export async function waive(tabId: number, site: string, waivers: readonly Waiver[]): Promise<void> {
  const added = waivers.map((waiver) => [site, waiver]);
  await browser.storage.session.set({ [keyOf(tabId)]: [...(await waiversIn(tabId)), ...added] });
}

export function forgetWaivers(tabId: number): void {
  void browser.storage.session.remove(keyOf(tabId));
}
