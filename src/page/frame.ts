import { connect, type Answer, type Connection } from './connection';
import { surroundings } from './read/link';
import { createBadge, type Badge } from './store/badge';
import { createLinkStore, type LinkStore } from './store/links';
import { drawnWarnings } from './store/listing';
import { createScorer, type Scorer } from './store/scorer';

/** What the scan and the surfaces of one frame share. */
export interface Frame extends Connection {
  readonly store: LinkStore;
  readonly scorer: Scorer;
  readonly badge: Badge;
}

export function createFrame(answer: Answer): Frame {
  const connection = connect(answer);
  const badge = createBadge(connection.ask, () => (connection.isAlive() ? drawnWarnings(store) : null));
  const store: LinkStore = createLinkStore(badge.markStale);
  return { ...connection, badge, store, scorer: createScorer(connection.ask, store, surroundings) };
}
