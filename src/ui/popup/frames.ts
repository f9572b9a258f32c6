import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { readRequest, type Tally } from '../../platform/requests';
import { askFrame, TOP_FRAME } from '../../platform/send';

/** Frames answer within a few milliseconds. One that takes this long is busy. */
const BUSY_MS = 700;
/** A frame sends its count as a separate message, shortly after it receives the request. */
const GRACE_MS = 150;
const POLL_MS = 200;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A frame answers the popup only once it has these scripts. */
function giveTools(target: browser.Scripting.InjectionTarget): void {
  browser.scripting
    .executeScript({ target, files: ['/link-checks.js', '/popup-tools.js'], injectImmediately: true })
    // The browser's own pages refuse scripts.
    .catch(() => undefined);
}

/** Why the top frame has given no count: it was only just asked, it is too busy to answer, or it runs no script of ours. */
type Silence = 'asking' | 'busy' | 'silent';

export interface Frames {
  /** In the order of the frames' ids, whichever answered first. */
  readonly tallies: ReadonlyMap<number, Tally>;
  readonly links: number;
  readonly warnings: number;
  readonly dangers: number;
  /** Changes whenever any link does. */
  readonly revision: string;
  readonly state: Tally['state'] | Silence;
}

/** Asks the tab's frames what they hold, again and again for as long as the popup is open. */
export function useFrames(tabId: number): Frames {
  const [tallies, setTallies] = useState<ReadonlyMap<number, Tally>>(new Map());
  const [silence, setSilence] = useState<Silence>('asking');

  useEffect(() => {
    const stop = new AbortController();
    const opening = Date.now();
    let round = new Map<number, Tally>();
    const takeTally = (
      message: unknown,
      { tab, frameId = TOP_FRAME }: browser.Runtime.MessageSender,
    ): undefined => {
      const request =
        tab?.id === tabId && (Object(message) as Partial<Tally>).type === 'tally'
          ? readRequest(message)
          : null;
      if (request?.type !== 'tally') return;
      round.set(frameId, request);
      setTallies((known) => new Map(known).set(frameId, request));
    };
    const takeFrame = (loaded: { tabId: number; frameId: number }): void => {
      if (loaded.tabId === tabId) giveTools({ tabId, frameIds: [loaded.frameId] });
    };
    browser.runtime.onMessage.addListener(takeTally);
    browser.webNavigation.onDOMContentLoaded.addListener(takeFrame);
    giveTools({ tabId, allFrames: true });
    void (async () => {
      for (; !stop.signal.aborted; await pause(POLL_MS)) {
        round = new Map();
        const heard = askFrame(tabId, { type: 'take-stock', opening }).then(() => true);
        const allHeard = await Promise.race([heard, pause(BUSY_MS)]);
        await pause(GRACE_MS);
        // Once every frame has received the request, any that sent no count is gone. Until then, the last counts are
        // kept.
        const isSilent =
          allHeard && round.size === 0 && !(await askFrame(tabId, { type: 'own-address' }, TOP_FRAME));
        if (isSilent || (allHeard && round.has(TOP_FRAME))) setTallies(new Map(round));
        // A page that comes out of the back/forward cache doesn't load again.
        else if (allHeard) giveTools({ tabId, allFrames: true });
        setSilence(isSilent ? 'silent' : 'busy');
      }
    })();
    return () => {
      stop.abort();
      browser.runtime.onMessage.removeListener(takeTally);
      browser.webNavigation.onDOMContentLoaded.removeListener(takeFrame);
    };
  }, [tabId]);

  const all = [...tallies.values()];
  const sum = (key: 'links' | 'warnings' | 'dangers'): number =>
    all.reduce((total, tally) => total + tally[key], 0);
  const top = tallies.get(TOP_FRAME)?.state;
  const shared = (['scanning', 'failed', 'capped'] as const).find((name) =>
    all.some(({ state }) => state === name),
  );
  return {
    tallies: new Map([...tallies].sort(([one], [other]) => one - other)),
    links: sum('links'),
    warnings: sum('warnings'),
    dangers: sum('dangers'),
    revision: all
      .map(({ revision }) => revision)
      .sort()
      .join(),
    state: top === undefined ? silence : top === 'done' ? (shared ?? top) : top,
  };
}
