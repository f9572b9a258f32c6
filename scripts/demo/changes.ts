import { watch } from 'chokidar';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** An editor's save and a checkout are each a burst of events, which should make one build. */
const SETTLE_MS = 100;

/** Gives a function that waits for files to change, and names them. Changes since its last call count too. */
export function watchChanges(paths: string[]): () => Promise<string[]> {
  const changed = new Set<string>();
  const watcher = watch(paths, { ignoreInitial: true }).on('all', (_, path) => changed.add(path));
  return async () => {
    if (changed.size === 0) await once(watcher, 'all');
    await sleep(SETTLE_MS);
    const files = [...changed];
    changed.clear();
    return files;
  };
}
