import browser from 'webextension-polyfill';
import { readRequest, type Request, type RequestOf } from '../platform/requests';
import { askFrame, TOP_FRAME } from '../platform/send';
import { checkPage, meetPage } from './check-page';
import { inject } from './inject';
import { leave } from './leave';
import { report } from './report';
import { score } from './score';
import { waive, type WorkerState } from './state';

/** Opens the real site that the guard offered, or an address that was edited in the popup. */
function open({ url, inNewTab }: RequestOf<'open'>, { id, windowId }: browser.Tabs.Tab): unknown {
  if (!/^https?:\/\//.test(url)) return null;
  return inNewTab
    ? browser.tabs.create({ url, windowId, openerTabId: id })
    : browser.tabs.update(id, { url });
}

async function relay({ to, message }: RequestOf<'relay'>, tabId: number, frameId: number): Promise<unknown> {
  // Only the top frame shows questions on behalf of other frames, so only it may send an answer.
  if (message.type === 'answer' && frameId !== TOP_FRAME) return null;
  const target = to === 'all' ? undefined : to === 'top' ? TOP_FRAME : to;
  return (await askFrame(tabId, { ...message, frameId }, target)) ?? null;
}

/** Carries out the requests that need no reply. */
async function act(
  state: WorkerState,
  request: Request,
  tab: browser.Tabs.Tab,
  tabId: number,
  frameId: number,
): Promise<unknown> {
  switch (request.type) {
    case 'recount':
      return request.own ? state.badge.takeChange(tabId, frameId, request.own) : state.badge.recount(tabId);
    case 'input':
      return state.trails.onInput(tab, request.link);
    case 'waive':
      await waive(state, tabId, request.site, request.waivers);
      return request.waivers.includes('secret') && askFrame(tabId, { type: 'secret-waived' });
    case 'open':
      await state.trails.onInput(tab);
      return open(request, tab);
    case 'leave':
      return leave(tabId, state);
    case 'inspect':
      return state.inspector.open(request.link, tab);
    case 'trust':
      return state.inspector.open(request.link, tab, '/trust.html');
    case 'report':
      return report(request, tab, await state.profile());
  }
}

/** Validates a message and dispatches it. A content script is untrusted, so its requests can affect only its own tab. */
export function answerRequest(
  state: WorkerState,
  message: unknown,
  { tab, frameId = TOP_FRAME, url, documentId }: browser.Runtime.MessageSender & { documentId?: string },
): Promise<unknown> | undefined {
  const request = readRequest(message);
  if (!request) return undefined;
  const fromOwnPage = url?.startsWith(browser.runtime.getURL('/')) === true;
  if (request.type === 'change-settings')
    return fromOwnPage ? state.changeSettings(request.change) : undefined;
  if (request.type === 'read-trail') return fromOwnPage ? state.trails.wayIn(request.tabId) : undefined;
  if (fromOwnPage && 'tabId' in request && request.tabId !== undefined) {
    const { tabId } = request;
    return browser.tabs
      .get(tabId)
      .then((named) => act(state, request, named, tabId, TOP_FRAME))
      .then(() => null);
  }
  if (tab?.id === undefined) return undefined;
  if (request.type === 'take-handoff') return fromOwnPage ? state.inspector.takeHandoff(tab.id) : undefined;
  if (request.type === 'score') return score(request, tab.id, state.profile, fromOwnPage ? url : undefined);
  const sender = { tabId: tab.id, frameId, documentId };
  if (request.type === 'inject') return inject(request.script, sender);
  if (request.type === 'meet-page') return meetPage(request, sender, state);
  if (request.type === 'check-page') return checkPage(request, sender, state);
  if (request.type === 'relay') return relay(request, tab.id, frameId);
  return act(state, request, tab, tab.id, frameId).then(() => null);
}
