import browser from 'webextension-polyfill';
import type { FrameReply, FrameRequest } from '../../platform/messages';
import { askFrame } from '../../platform/send';

type ToolRequest = Extract<FrameRequest, { type: 'describe-base' | 'locate' }>;

/** Injects the code of `src/page/tools` into frames. This also makes a frame with no links start answering messages. */
export async function giveTools(target: browser.Scripting.InjectionTarget): Promise<void> {
  await browser.scripting
    .executeScript({ target, files: ['/popup-tools.js'], injectImmediately: true })
    .catch(() => undefined);
}

/**
 * Sends a request that the tools answer, injecting them if the frame doesn't reply. A frame that is gone gives
 * undefined.
 */
export async function askTools<Sent extends ToolRequest>(
  tabId: number,
  request: Sent,
  frameId: number,
): Promise<FrameReply<Sent['type']>> {
  const reply = await askFrame(tabId, request, frameId);
  if (reply) return reply;
  await giveTools({ tabId, frameIds: [frameId] });
  return askFrame(tabId, request, frameId);
}
