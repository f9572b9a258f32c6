import type { Core } from './core';
import { reportInput } from './presses';
import { focusedElement } from './read/dom';
import { takesText } from './read/form';

/**
 * A capturing listener that is added to the window at document start runs before any of the page's, so the page can't
 * stop it. These must be first. All others are added when they are needed.
 */
export const FIRST_HEARD = 'pointermove pointerdown mousedown click auxclick keydown keyup focusin';

/** Gives the one listener for all of a frame's events. */
export function routeEvents(core: Core): (event: Event) => void {
  const { parts } = core;
  const report = reportInput(core);
  /** What a person did before the script for links had come. It must hear of that before any later event. */
  const early: Event[] = [];
  const catchUp = (): void => early.splice(0).forEach((event) => parts['link-checks']?.takeEvent?.(event));
  return (event) => {
    if (parts['link-checks']) catchUp();
    // The search doesn't look for editable elements, and may not have reached this field yet.
    if (event.type === 'focusin' && takesText(focusedElement())) void core.meetPage();
    if ([parts.surfaces, parts['page-reader'], parts['link-checks']].some((part) => part?.takeEvent?.(event)))
      return;
    report(event);
    if (parts['link-checks'] || !/^(?:pointer|key)/.test(event.type) || !core.settings().active) return;
    // A person has come to the frame, and may be on a link already.
    core.search.begin();
    early.push(event);
    void core.need('link-checks').then(catchUp);
  };
}
