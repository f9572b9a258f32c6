import type { Warning } from '../platform/messages';
import type { Card } from '../platform/requests';

/** How long the person must have been on a link or a page before a card names one of their protected sites. */
export const PERSONAL_DELAY_MS = 400;

/**
 * A page can detect a card and search its text, so it could try guesses to learn which sites this person protects. If
 * the `page` could have caused the card by itself, show what anyone would see. Show the personal card only when the
 * `person` caused it.
 */
export function cardFor(warning: Warning | null | undefined, cause: 'page' | 'person'): Card | null {
  if (!warning) return null;
  return warning.kind === 'personal' && cause === 'page' ? warning.forAnyone : warning.card;
}
