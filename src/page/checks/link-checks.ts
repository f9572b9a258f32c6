import { trackAttention } from './attention';
import type { Core } from '../core';
import { createGuard } from './guard';
import type { Parts } from '../parts';
import { readLink } from '../read/link';
import { createWarnings } from './warnings';

/** The careful reading and what follows from it, for a frame that a person uses or that has a doubtful link. */
export function createLinkChecks(core: Core): Parts['link-checks'] {
  const warnings = createWarnings(core);
  const attention = trackAttention(core, warnings, core.search.enter);
  const guard = createGuard(core, warnings);
  core.hear('pointerover', 'pointerout', 'focusout', 'wheel', 'pagehide');
  return {
    ...warnings,
    read: readLink,
    onPageChange: attention.recheck,
    answer(request) {
      if (request.type === 'count') warnings.report(true);
      if (request.type === 'settings-changed') {
        if (request.links !== 'none') void warnings.judge([...warnings.known.keys()]);
        attention.recheck(true);
      }
      return request.type === 'pointed-link' && core.describe(attention.lastLink());
    },
    takeEvent(event) {
      if (event.type === 'pagehide' && warnings.known.size > 0) void core.ask({ type: 'recount' });
      if (guard(event)) return true;
      // Have the first card ready before the pointer gets to its link.
      if (warnings.known.size > 0 && event.type === 'pointermove') void core.need('surfaces');
      attention.takeEvent(event);
      return false;
    },
  };
}
