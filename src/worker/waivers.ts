import browser from 'webextension-polyfill';
import type { Waiver } from '../platform/requests';
import { takeTurns } from './turns';

type Waived = readonly (readonly [site: string, waiver: Waiver])[];

/** The warnings that a person has dismissed in each tab. They are kept in session storage, which outlives the worker. */
export interface Waivers {
  readonly inTab: (tabId: number) => Promise<Waived>;
  readonly add: (tabId: number, site: string, waivers: readonly Waiver[]) => Promise<void>;
  readonly forget: (tabId: number) => void;
}

const keyOf = (tabId: number): string => `waived${tabId}`;

async function load(tabId: number): Promise<Waived> {
  return ((await browser.storage.session.get(keyOf(tabId)))[keyOf(tabId)] as Waived | undefined) ?? [];
}

export function createWaivers(): Waivers {
  const inTurn = takeTurns();
  return {
    // A read waits for earlier writes, so that the next page knows of an answer given just before it. Reads don't wait
    // for each other, since every frame of a page may make one.
    inTab: (tabId) => inTurn(() => Promise.resolve(tabId)).then(load),
    add: (tabId, site, waivers) =>
      inTurn(async () => {
        const added = waivers.map((waiver) => [site, waiver]);
        await browser.storage.session.set({ [keyOf(tabId)]: [...(await load(tabId)), ...added] });
      }),
    forget: (tabId) => void inTurn(() => browser.storage.session.remove(keyOf(tabId))),
  };
}
