import type { Core } from '../core';
import type { Part } from '../parts';
import { describeBase } from './base';
import { listLinks } from './listing';
import { locate } from './locate';
import { createStock } from './stock';

/** Answers the popup, which injects the link checks first. */
export function createTools(core: Core): Part | undefined {
  const checks = core.parts['link-checks'];
  if (!checks) return undefined;
  const stock = createStock(core, checks);
  // A frame with no links has not begun to answer messages.
  core.listen();
  return {
    onPageChange: stock.markStale,
    answer(request) {
      if (request.type === 'take-stock') return void core.ask(stock.tally(request.opening));
      if (request.type === 'list') return listLinks(stock, request.warned, request.after);
      if (request.type === 'locate') return locate(stock, request, core.signal);
      if (request.type === 'settings-changed') stock.markStale();
      return request.type === 'describe-base' && describeBase(stock);
    },
  };
}
