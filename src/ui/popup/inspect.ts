import { askWorker } from '../../platform/send';
import type { Link } from '../../rules/evidence';

/** Opens the inspector and closes the popup, which Firefox would leave open over it. */
export function inspect(link: Link | null): void {
  void askWorker({ type: 'inspect', link }).then(() => window.close());
}
