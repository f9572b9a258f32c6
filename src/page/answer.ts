import type { FrameRequest } from '../platform/messages';
import type { Features } from './features';
import { ownAddress } from './read/link';
import { scope } from './scope';
import { listLinks, tally } from './tools/listing';
import { releaseRemoved } from './store/release';
import { leaveSite } from './surface/leave';
import { openForFrame } from './surface/replay';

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
  const { store, hoverCard, attention, questions, page, reader } = features;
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
      return scope.wheretoTools?.locate(features, request);
    case 'pointed-link':
      return attention.lastPointedLink();
    case 'own-page':
      return page.link();
    case 'warned-field':
      return reader()?.secrets.warnedPage();
    case 'secret-waived':
      return reader()?.secrets.goOn();
    case 'check-again':
      return void (window !== window.top && page.isChecked() && page.check());
    case 'leave-site':
      leaveSite(features);
      return true;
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
