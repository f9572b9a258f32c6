import browser from 'webextension-polyfill';
import { readRequest, type Request, type RequestOf } from '../platform/requests';
import { askFrame, TOP_FRAME } from '../platform/send';
import { recount, takeTally } from './badge';
import { changeSettings } from './change-settings';
import { openInspector, takeHandoff } from './inspector';
import { score } from './score';

/** Opens a link that the click guard held, where its modifier keys asked for it. */
function open({ url, where }: RequestOf<'open'>, { id, windowId, incognito }: browser.Tabs.Tab): unknown {
  if (!/^https?:/.test(url)) return null;
  if (where === 'window') return browser.windows.create({ url, incognito });
  return browser.tabs.create({ url, windowId, openerTabId: id, active: where === 'tab' });
}

function act(request: Request, tab: browser.Tabs.Tab, tabId: number, frameId: number): unknown {
  switch (request.type) {
    case 'tally':
      return takeTally(tabId, frameId, request);
    case 'recount':
      return recount(tabId);
    case 'relay-card':
      return askFrame(tabId, { type: 'show-card', card: request.card }, TOP_FRAME);
    case 'relay-escape':
      return askFrame(tabId, { type: 'escape' });
    case 'relay-guard':
      return askFrame(tabId, { type: 'show-guard', card: request.card, frameId }, TOP_FRAME);
    case 'relay-answer':
      return (
        frameId === TOP_FRAME &&
        askFrame(tabId, { type: 'guard-answer', choice: request.choice }, request.frameId)
      );
    case 'open':
      return open(request, tab);
    default:
      return null;
  }
}

/** Checks a message once, here, and hands it on. A web page's process is trusted with nothing but its own tab. */
export function answer(
  message: unknown,
  { tab, frameId = TOP_FRAME, url }: browser.Runtime.MessageSender,
): Promise<unknown> | undefined {
  const request = readRequest(message);
  if (!request) return undefined;
  const fromOwnPage = url?.startsWith(browser.runtime.getURL('/')) === true;
  if (request.type === 'change-settings') return fromOwnPage ? changeSettings(request.change) : undefined;
  if (request.type === 'inspect') return openInspector(request.link, tab).then(() => null);
  if (tab?.id === undefined) return undefined;
  if (request.type === 'take-handoff') return fromOwnPage ? takeHandoff(tab.id) : undefined;
  if (request.type === 'score') return score(request, tab.id, fromOwnPage ? url : undefined);
  return Promise.resolve(act(request, tab, tab.id, frameId)).then(() => null);
}
