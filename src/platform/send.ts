import browser from 'webextension-polyfill';
import type { FrameReply, FrameRequest, WorkerReply } from './messages';
import type { Request } from './requests';

export const TOP_FRAME = 0;

export function askWorker<Sent extends Request>(request: Sent): Promise<WorkerReply<Sent['type']>> {
  return browser.runtime.sendMessage(request);
}

/** Asks one frame, or all. A tab or frame that is gone, or never ran the content script, gives undefined. */
export async function askFrame<Sent extends FrameRequest>(
  tabId: number,
  request: Sent,
  frameId?: number,
): Promise<FrameReply<Sent['type']>> {
  const options = frameId === undefined ? {} : { frameId };
  const reply: unknown = await browser.tabs.sendMessage(tabId, request, options).catch(() => undefined);
  return (reply ?? undefined) as FrameReply<Sent['type']>;
}
