import type { FrameRequest } from '../platform/messages';
import { askScores } from './batches';
import type { Core } from './core';
import { ownAddress } from './read/link';

export function isPrerendering(): boolean {
  return 'prerendering' in document && document.prerendering === true;
}

/** Answers the worker, the popup, or another frame of the tab. Most requests are for one of the injected scripts. */
export function answerExtension(core: Core, request: FrameRequest): unknown {
  const { parts, search } = core;
  const passOn = (): unknown => core.toParts((part) => part.answer(request)).find(Boolean);
  if (isPrerendering()) return undefined;
  if (request.type === 'own-address') return ownAddress();
  if (request.type === 'count') search.checkBase();
  if (request.type === 'settings-changed')
    // The worker's reply carries the current settings, so an empty batch is enough to fetch them.
    return void askScores(core.ask, []).then(() => {
      if (request.links === 'all') search.repeat();
      if (!parts['page-reader']) void core.meetPage(true);
      passOn();
    });
  // Another frame's card concerns those that may have to show it, and the one that would get the Escape.
  const mayShow = (): boolean => window === window.top || window.length > 0 || document.hasFocus();
  return /^(?:card|question)$/.test(request.type) && mayShow()
    ? core.need('surfaces').then(passOn)
    : passOn();
}
