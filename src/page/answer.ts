import type { FrameRequest } from '../platform/messages';
import type { Parts } from './parts';
import { describeBase } from './store/base';
import { listLinks, tally } from './store/listing';
import { releaseRemoved } from './store/release';
import { locate } from './surface/locate';

export function isPrerendering(): boolean {
  return 'prerendering' in document && document.prerendering === true;
}

function answerRollCall(
  { store, scorer, scanner, attention, ask }: Parts,
  { from, first }: Extract<FrameRequest, { type: 'roll-call' }>,
): void {
  if (first && scorer.conduct().active) scanner.scanThoroughly();
  scanner.checkForSilentChange();
  attention.recheck();
  releaseRemoved(store, from === 'popup' ? store.entries.keys() : store.warnings.keys());
  if (from === 'popup' || store.warnings.size > 0) void ask(tally(store, scanner.state()));
}

/** Answers the worker or the popup. */
export function answer(parts: Parts, request: FrameRequest): unknown {
  const { store, hover, attention, panels, guard, ask } = parts;
  if (isPrerendering()) return undefined;
  switch (request.type) {
    case 'roll-call':
      return answerRollCall(parts, request);
    case 'rescan':
      return rescan(parts);
    case 'escape':
      hover.showRelayedCard(null);
      return attention.dismiss();
    case 'list':
      return listLinks(store, request.warned, request.after);
    case 'describe-base':
      return describeBase(store);
    case 'locate':
      return locate(store, request.id);
    case 'pointed-link':
      return attention.lastPointedLink();
    case 'show-card':
      return hover.showRelayedCard(request.card);
    case 'show-guard':
      return panels.confirmOpening(
        request.card,
        null,
        (choice) => void ask({ type: 'relay-answer', frameId: request.frameId, choice }),
      );
    case 'guard-answer':
      return guard.takeRelayedAnswer(request.choice);
  }
}

/** Scores everything again, since the settings may have changed. */
export function rescan({ scorer, scanner, attention, checkOwnAddress }: Parts): void {
  scorer.startOver();
  scanner.scan();
  attention.refresh();
  void checkOwnAddress();
}
