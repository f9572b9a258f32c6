import { connect, type Answer, type Connection } from './connection';
import { surroundings } from './read/link';
import { createBadgeNotifier, type BadgeNotifier } from './store/badge';
import { createLinkStore, type LinkStore } from './store/links';
import { createScorer, type Scorer } from './store/scorer';

/** What a frame's link scan and its on-page interface (cards and dialogs) share. */
export interface Frame extends Connection {
  readonly store: LinkStore;
  readonly scorer: Scorer;
  readonly badge: BadgeNotifier;
}

export function createFrame(answer: Answer): Frame {
  const connection = connect(answer);
  const store = createLinkStore(() => badge.markChanged());
  const badge: BadgeNotifier = createBadgeNotifier(connection, store);
  return { ...connection, badge, store, scorer: createScorer(connection.ask, store, surroundings) };
}
