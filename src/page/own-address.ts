import { fitHref } from '../url/limits';
import { showNotice } from './dialog';
import { requestCards } from './ledger';
import { ask } from './worker-line';

let takeDown: (() => void) | null = null;

/** Warns once if the page's own address is dangerous, and takes the warning down if that is no longer so. */
export async function checkOwnAddress(): Promise<void> {
  if (window !== window.top || !/^https?:/.test(document.URL)) return;
  const link = { href: fitHref(document.URL), text: '', role: 'page' } as const;
  const cards = await requestCards([link]);
  const card = cards?.get(0);
  if (card?.level !== 'danger') return cards && takeDown?.();
  // The answer can come before the parser has made the root element.
  while (!(document.documentElement as Element | null))
    await new Promise((resolve) => setTimeout(resolve, 50));
  takeDown ??= showNotice(card, (choice) => {
    if (choice === 'inspect') void ask({ type: 'inspect', link });
  });
}
