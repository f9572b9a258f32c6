import browser from 'webextension-polyfill';
import { readRequest, type Request, type RequestOf } from '../platform/requests';
import { askFrame, TOP_FRAME } from '../platform/send';
import { recount, takeTally } from './badge';
import { changeSettings } from './change-settings';
import { openInspector, takeHandoff } from './inspector';
import { score } from './score';
import { allowSignIn, checkSignIn } from './sign-in';

/** Opens the real site that the guard offered. */
function open({ url, inNewTab }: RequestOf<'open'>, { id, windowId }: browser.Tabs.Tab): unknown {
  if (!url.startsWith('https://')) return null;
  return inNewTab
    ? browser.tabs.create({ url, windowId, openerTabId: id })
    : browser.tabs.update(id, { url });
}

/** Firefox lets no extension go to its page for a new tab. */
const EMPTY_TAB = import.meta.env.FIREFOX ? 'about:blank' : 'chrome://newtab/';

function relay(
  { to, message }: RequestOf<'relay'>,
  tabId: number,
  frameId: number,
): Promise<unknown> | undefined {
  // Only the top frame asks on another's behalf, so no other can answer.
  if (message.type === 'answer' && frameId !== TOP_FRAME) return undefined;
  return askFrame(tabId, { ...message, frameId }, to === 'all' ? undefined : to === 'top' ? TOP_FRAME : to);
}

function act(request: Request, tab: browser.Tabs.Tab, tabId: number, frameId: number): unknown {
  switch (request.type) {
    case 'tally':
      return takeTally(tabId, frameId, request);
    case 'recount':
      return recount(tabId);
    case 'sign-in-anyway':
      return allowSignIn(tabId, request.site);
    case 'open':
      return open(request, tab);
    case 'leave':
      return browser.tabs.update(tabId, { url: EMPTY_TAB });
    default:
      return null;
  }
}

async function inspect(
  { link, tabId }: RequestOf<'inspect'>,
  fromOwnPage: boolean,
  tab?: browser.Tabs.Tab,
): Promise<null> {
  await openInspector(
    link,
    tab ?? (fromOwnPage && tabId !== undefined ? await browser.tabs.get(tabId) : undefined),
  );
  return null;
}

/** Checks a message once, here, and hands it on. A web page's process is trusted with nothing but its own tab. */
export function answerRequest(
  message: unknown,
  { tab, frameId = TOP_FRAME, url }: browser.Runtime.MessageSender,
): Promise<unknown> | undefined {
  const request = readRequest(message);
  if (!request) return undefined;
  const fromOwnPage = url?.startsWith(browser.runtime.getURL('/')) === true;
  if (request.type === 'change-settings') return fromOwnPage ? changeSettings(request.change) : undefined;
  if (request.type === 'inspect') return inspect(request, fromOwnPage, tab);
  if (tab?.id === undefined) return undefined;
  if (request.type === 'take-handoff') return fromOwnPage ? takeHandoff(tab.id) : undefined;
  if (request.type === 'score') return score(request, tab.id, fromOwnPage ? url : undefined);
  if (request.type === 'check-sign-in') return checkSignIn(request, tab.id, tab.title);
  if (request.type === 'relay') return relay(request, tab.id, frameId);
  return Promise.resolve(act(request, tab, tab.id, frameId)).then(() => null);
}
