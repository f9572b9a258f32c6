import { LONGEST_HOP_MS } from '../journey';
import { untilParsed } from '../parsed';
import type { ReaderParts } from './parts';

/** A page that has not begun to forward this long after it was parsed is where the link has landed. */
const SETTLE_MS = 1000;

/** Ends when this page has turned out to be no hop: it has stayed, or the person has begun to use it. */
export function untilLanded({ journey, signal }: ReaderParts): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, resolve, { capture: true, once: true, signal });
    setTimeout(resolve, LONGEST_HOP_MS);
    const isLeaving = (): boolean =>
      journey.isForwarding() || document.querySelector('meta[http-equiv=refresh i][content*=url i]') !== null;
    void untilParsed(signal).then(() => setTimeout(() => isLeaving() || resolve(null), SETTLE_MS));
  });
}
