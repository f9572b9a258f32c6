import type { Connection } from '../connection';

/** A page can delay or cancel going back, so after this long the worker navigates the tab to an empty page. */
const PATIENCE_MS = 1000;

/** Goes back to before this site's pages, or else to an empty tab. */
export function leaveSite({ ask }: Connection): void {
  const { navigation } = window as { navigation?: { currentEntry?: { index: number } | null } };
  const steps = (navigation?.currentEntry?.index ?? 0) + 1;
  const canGoBack = history.length > steps;
  if (canGoBack) history.go(-steps);
  const timer = setTimeout(() => void ask({ type: 'leave' }), canGoBack ? PATIENCE_MS : 0);
  window.addEventListener('pagehide', ({ isTrusted }) => isTrusted && clearTimeout(timer), { capture: true });
}
