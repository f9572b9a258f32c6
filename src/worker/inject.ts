import browser from 'webextension-polyfill';
import type { Script } from '../platform/requests';

/** The frame that a request came from. Not every browser tells its document. */
export interface Sender {
  readonly tabId: number;
  readonly frameId: number;
  readonly documentId?: string | undefined;
}

/** Gives a frame one of the scripts that few frames need. A page that has taken its place meanwhile must not get it. */
export async function inject(
  script: Script | 'page-reader',
  { tabId, frameId, documentId }: Sender,
): Promise<null> {
  const target = documentId ? { tabId, documentIds: [documentId] } : { tabId, frameIds: [frameId] };
  await browser.scripting
    .executeScript({ target, files: [`/${script}.js`], injectImmediately: true })
    // The frame may be gone.
    .catch(() => undefined);
  return null;
}
