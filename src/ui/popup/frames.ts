import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { readRequest, type Tally } from '../../platform/requests';
import { askFrame } from '../../platform/send';

/** Frames answer within a few milliseconds; silence for this long means that there is no content script. */
const SILENCE_MS = 600;
const POLL_MS = 120;

export interface Frames {
  readonly tallies: ReadonlyMap<number, Tally>;
  readonly links: number;
  readonly warnings: number;
  readonly dangers: number;
  readonly revision: number;
  readonly state: Tally['state'] | 'calling' | 'silent';
}

/** Asks the tab's frames what they hold, and asks again while any is still scanning or when one reports a change. */
export function useFrames(tabId: number): Frames {
  const [tallies, setTallies] = useState<ReadonlyMap<number, Tally>>(new Map());
  const [waited, setWaited] = useState(false);

  useEffect(() => {
    let round = new Map<number, Tally>();
    let next: ReturnType<typeof setTimeout> | undefined;
    const callSoon = (): void => {
      next ??= setTimeout(() => {
        next = undefined;
        const answers = (round = new Map());
        void askFrame(tabId, { type: 'roll-call', from: 'popup' });
        // A frame that doesn't answer is gone.
        setTimeout(() => answers === round && answers.size > 0 && setTallies(new Map(answers)), SILENCE_MS);
      }, POLL_MS);
    };
    browser.runtime.onMessage.addListener(
      (message: unknown, { tab, frameId = 0 }: browser.Runtime.MessageSender): undefined => {
        const { type } = Object(message) as { type?: unknown };
        const request = tab?.id === tabId && type !== 'score' ? readRequest(message) : null;
        if (request?.type === 'recount' || (request?.type === 'tally' && request.state === 'scanning'))
          callSoon();
        if (request?.type !== 'tally') return;
        round.set(frameId, request);
        setTallies((known) => new Map(known).set(frameId, request));
      },
    );
    browser.storage.onChanged.addListener(callSoon);
    browser.permissions.onAdded.addListener(callSoon);
    void askFrame(tabId, { type: 'roll-call', from: 'popup', first: true });
    setTimeout(() => setWaited(true), SILENCE_MS);
  }, [tabId]);

  const all = [...tallies.values()];
  const sum = (key: 'links' | 'warnings' | 'dangers' | 'revision'): number =>
    all.reduce((total, tally) => total + tally[key], 0);
  const state = (['halted', 'scanning', 'failed', 'capped', 'done'] as const).find((name) =>
    all.some((tally) => tally.state === name),
  );
  return {
    tallies,
    links: sum('links'),
    warnings: sum('warnings'),
    dangers: sum('dangers'),
    revision: sum('revision'),
    state: state ?? (waited ? 'silent' : 'calling'),
  };
}
