import type { FrameRequest } from '../platform/messages';
import { dismiss, lastPointedLink, recheck, refresh } from './surface/attention';
import { describeBase } from './read/base';
import { confirmOpening } from './surface/dialog';
import { takeRelayedAnswer } from './surface/guard';
import { showRelayedCard } from './surface/hover';
import { currentConduct, forgetRemoved, startOver, warnings } from './store/ledger';
import { listLinks, tally } from './store/listing';
import { locate } from './surface/locate';
import { checkOwnAddress } from './surface/own-address';
import { checkForSilentChange, scan, scanThoroughly } from './scan/scanner';
import { ask } from './connection';

export function isPrerendering(): boolean {
  return 'prerendering' in document && document.prerendering === true;
}

function answerRollCall({ from, first }: Extract<FrameRequest, { type: 'roll-call' }>): void {
  if (first && currentConduct().active) scanThoroughly();
  checkForSilentChange();
  recheck();
  forgetRemoved(warnings.keys());
  if (from === 'popup' || warnings.size > 0) void ask(tally());
}

/** Answers the worker or the popup. */
export function answer(request: FrameRequest): unknown {
  if (isPrerendering()) return undefined;
  switch (request.type) {
    case 'roll-call':
      return answerRollCall(request);
    case 'rescan':
      return rescan();
    case 'escape':
      showRelayedCard(null);
      return dismiss();
    case 'list':
      return listLinks(request.warned, request.after);
    case 'describe-base':
      return describeBase();
    case 'locate':
      return locate(request.id);
    case 'pointed-link':
      return lastPointedLink();
    case 'show-card':
      return showRelayedCard(request.card);
    case 'show-guard':
      return confirmOpening(
        request.card,
        null,
        (choice) => void ask({ type: 'relay-answer', frameId: request.frameId, choice }),
      );
    case 'guard-answer':
      return takeRelayedAnswer(request.choice);
  }
}

/** Scores everything again, since the settings may have changed. */
export function rescan(): void {
  startOver();
  scan();
  refresh();
  void checkOwnAddress();
}
