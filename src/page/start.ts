import { answerExtension, isPrerendering } from './answer';
import { runningCore, scope, type Core } from './core';
import { FIRST_HEARD, routeEvents } from './events';
import { createFrame } from './frame';
import { createSearch } from './search';

export function startInFrame(): void {
  // The manifest and the worker can both inject the script.
  if (runningCore()) return;
  const frame = createFrame(
    (request) => answerExtension(core, request),
    (event) => takeEvent(event),
  );
  const core: Core = { ...frame, search: createSearch(frame) };
  const takeEvent = routeEvents(core);
  core.hear(...FIRST_HEARD.split(' '));
  if (window === window.top && isPrerendering())
    document.addEventListener('prerenderingchange', ({ isTrusted }) => isTrusted && core.search.begin());
  else if (window === window.top) core.search.begin();
  scope.whereto = core;
}
