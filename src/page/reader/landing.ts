import { untilParsed } from '../parsed';

/** A page that has stayed open this long is taken as the link's destination, whatever it looks like. */
const LONGEST_HOP_MS = 8000;
/** A page that hasn't begun to redirect this long after it was parsed is taken as the link's destination. */
const SETTLE_MS = 1000;

const REDIRECTING = /redirect|redirig|redirec|weiterleit|please wait|転送|リダイレクト|跳转/i;
const LONGEST_HOP_TEXT = 300;

/**
 * Recognises a slow redirect page. It has a meta refresh, or else a script and no text beyond a "redirecting" message.
 */
function looksLikeHop(): boolean {
  if (document.querySelector('meta[http-equiv=refresh i][content*=url i]')) return true;
  const text = document.body?.innerText.trim() ?? '';
  const saysSo = text === '' || (text.length <= LONGEST_HOP_TEXT && REDIRECTING.test(text));
  return saysSo && document.querySelector('script') !== null && !document.querySelector('input, iframe');
}

/** Resolves once this page has turned out not to be a redirect: it has stayed open, or the person has begun to use it. */
export function untilLanded(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, resolve, { capture: true, once: true, signal });
    setTimeout(resolve, LONGEST_HOP_MS);
    // The next page may be slow to come.
    let isLeaving = false;
    const { navigation } = window as { navigation?: Navigation };
    navigation?.addEventListener?.('navigate', (event) => (isLeaving ||= !event.destination.sameDocument));
    const settle = (): unknown => isLeaving || looksLikeHop() || resolve(null);
    void untilParsed(signal).then(() => setTimeout(settle, SETTLE_MS));
  });
}
