import type { Frame } from './frame';
import type { Parts } from './parts';
import type { Search } from './search';

/** All that runs in every frame. The injected scripts build on it. */
export type Core = Frame & { readonly search: Search };

/** The injected scripts find the core in the extension's global scope, which the page can't see. */
export const scope = globalThis as { whereto?: Core };

/** A page's element with the id `whereto` would show in that scope too, and so may a core from before an update. */
export function runningCore(): Core | undefined {
  return typeof scope.whereto?.isAlive === 'function' && scope.whereto.isAlive() ? scope.whereto : undefined;
}

/** Each injected script calls this. */
export function addPart<Name extends keyof Parts>(name: Name, create: (core: Core) => Parts[Name]): void {
  const core = runningCore();
  if (core) core.parts[name] ??= create(core);
}
