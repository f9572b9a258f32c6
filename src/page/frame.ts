import { connect, type Answer, type Connection } from './connection';
import { surroundings } from './read/link';
import { createBadgeNotifier, type BadgeNotifier } from './store/badge';
import { createLinkStore, type LinkStore } from './store/links';
import { drawnWarnings } from './store/listing';
import { createScorer, type Scorer } from './store/scorer';

/** What the scan and the surfaces of one frame share. */
export interface Frame extends Connection {
  readonly store: LinkStore;
  readonly scorer: Scorer;
  readonly badge: BadgeNotifier;
}

export function createFrame(answer: Answer): Frame {
  const connection = connect(answer);
  const badge = createBadgeNotifier(connection.ask, () =>
    connection.isAlive() ? drawnWarnings(store) : null,
  );
  const store: LinkStore = createLinkStore(badge.markStale);
  return { ...connection, badge, store, scorer: createScorer(connection.ask, store, surroundings) };
}
