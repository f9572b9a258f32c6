import type { FrameRequest } from '../platform/messages';
import type { Features } from './features';
import { ownAddress } from './read/link';
import { listLinks, tally } from './store/listing';
import { releaseRemoved } from './store/release';
import { openForFrame } from './surface/replay';
import { scope } from './tools/scope';

export function isPrerendering(): boolean {
  return 'prerendering' in document && document.prerendering === true;
}

function sendTally(
  { store, scorer, scanner, attention, ask }: Features,
  { opening }: Extract<FrameRequest, { type: 'count' }>,
): void {
  const isForPopup = opening !== undefined;
  if (isForPopup && scorer.settings().active) scanner.scanThoroughly(opening);
  scanner.checkForSilentChange();
  attention.recheck();
  releaseRemoved(store, isForPopup ? store.entries.keys() : store.warnings.keys());
  if (isForPopup || store.warnings.size > 0) void ask(tally(store, scanner.state()));
}

/** Answers the worker, the popup, or another frame of the tab. */
export function answerExtension(features: Features, request: FrameRequest): unknown {
  const { store, hoverCard, attention, questions } = features;
  if (isPrerendering()) return undefined;
  switch (request.type) {
    case 'count':
      return sendTally(features, request);
    case 'settings-changed':
      return void features.followSettings(request.links);
    case 'list':
      return listLinks(store, request.warned, request.after);
    case 'own-address':
      return ownAddress();
    case 'describe-base':
      return scope.wheretoTools?.describeBase(store);
    case 'locate':
      return scope.wheretoTools?.locate(features, request.id);
    case 'pointed-link':
      return attention.lastPointedLink();
    case 'warned-sign-in':
      return features.passwordGuard.warnedAbout();
    case 'signed-in-anyway':
      return features.passwordGuard.goOn();
    case 'card':
      return hoverCard.takeRelayed(request);
    case 'escape':
      return attention.dismiss();
    case 'question':
      void questions.putForFrame(request, request.frameId);
      return true;
    case 'answer':
      return questions.takeRelayedAnswer(request.choice);
    case 'open-for-frame':
      return openForFrame(request);
  }
}
