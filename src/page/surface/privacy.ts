import type { Warning } from '../../platform/messages';
import type { Card } from '../../platform/requests';

/** How long a person must have been at a link or on a page before a card names a site of their own. */
export const PERSONAL_DELAY_MS = 400;

/** Ends a moment after the person's first move or key on this page. */
export async function untilPersonIsHere(): Promise<void> {
  const arrived = new AbortController();
  await new Promise((resolve) => {
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      window.addEventListener(type, ({ isTrusted }) => isTrusted && resolve(null), {
        capture: true,
        signal: arrived.signal,
      });
    }
  });
  arrived.abort();
  await new Promise((resolve) => setTimeout(resolve, PERSONAL_DELAY_MS));
}

/**
 * A page can see a card and search its text, so it could try guesses to learn which sites a person protects. What the
 * `page` can bring about by itself therefore shows the card that anyone would get. Only what the `person` does shows
 * their own.
 */
export function cardFor(warning: Warning | null | undefined, cause: 'page' | 'person'): Card | null {
  if (!warning) return null;
  return warning.kind === 'personal' && cause === 'page' ? warning.forAnyone : warning.card;
}
