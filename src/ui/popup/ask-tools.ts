import browser from 'webextension-polyfill';
import type { FrameReply, FrameRequest } from '../../platform/messages';
import { askFrame } from '../../platform/send';

type ToolRequest = Extract<FrameRequest, { type: 'describe-base' | 'locate' }>;

/** Asks a frame for what `src/page/tools` answers, after giving it that code. A frame that is gone gives undefined. */
export async function askTools<Sent extends ToolRequest>(
  tabId: number,
  request: Sent,
  frameId: number,
): Promise<FrameReply<Sent['type']>> {
  await browser.scripting
    .executeScript({
      target: { tabId, frameIds: [frameId] },
      files: ['/popup-tools.js'],
      injectImmediately: true,
    })
    .catch(() => undefined);
  return askFrame(tabId, request, frameId);
}
