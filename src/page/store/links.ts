import type { Warning } from '../../platform/messages';
import { beforeHash, type WrittenLink } from '../read/link';

export interface Entry extends WrittenLink {
  /** Rises in the order that links were found. */
  readonly id: number;
  /** The base URL that the link was scored against. */
  readonly base: string;
  readonly generation: number;
  scored: boolean;
}

/** A frame's links, and the cards of those that warn. */
export interface LinkStore {
  readonly entries: ReadonlyMap<Element, Entry>;
  readonly warnings: ReadonlyMap<Element, Warning>;
  /** Rises whenever a link comes, changes or goes. */
  readonly revision: () => number;
  /** Records the document's base URL, and returns it without its fragment. Call it before recording links. */
  readonly setBase: (baseUri: string) => string;
  /** Whether the link now resolves to something other than what was scored. */
  readonly hasMoved: (entry: Entry) => boolean;
  /**
   * Records a link as it is now, and returns its entry. If nothing changed, that is the old entry with its verdict.
   * Otherwise the old warning stays until the new verdict arrives, since sites change a link just before it is clicked.
   */
  readonly record: (element: Element, link: WrittenLink) => Entry;
  /** Keeps a verdict, unless the link has changed since it was asked for. */
  readonly keep: (element: Element, entry: Entry, warning: Warning | undefined) => void;
  /** Gives a link's entry and warning to the element that took its place. */
  readonly move: (from: Element, to: Element) => void;
  readonly forget: (element: Element) => void;
  /** Makes every verdict stale, after a change of settings. */
  readonly startOver: () => void;
}

const originOf = (url: string): string | undefined => /^https?:\/\/[^/]*\//.exec(url)?.[0];

export function createLinkStore(onWarningsChange: () => void): LinkStore {
  const entries = new Map<Element, Entry>();
  const warnings = new Map<Element, Warning>();
  let generation = 0;
  let lastId = 0;
  let revision = 0;
  let base = '';

  function hasMoved(entry: Entry): boolean {
    if (entry.base === base || /^https?:\/\//.test(entry.href)) return false;
    return (
      !entry.href.startsWith('/') || originOf(base) === undefined || originOf(entry.base) !== originOf(base)
    );
  }

  function setWarning(element: Element, warning: Warning | undefined): void {
    const before = warnings.get(element);
    if (warning) warnings.set(element, warning);
    else if (before) warnings.delete(element);
    if (warning?.card.level !== before?.card.level) onWarningsChange();
  }

  return {
    entries,
    warnings,
    hasMoved,
    revision: () => revision,
    setBase: (baseUri) => (base = beforeHash(baseUri)),
    record(element, { href, text, role, cut }) {
      const old = entries.get(element);
      const isSame = old?.href === href && old.text === text && old.role === role && !hasMoved(old);
      if (isSame && old.generation === generation) return old;
      const entry = { href, text, role, cut, id: old?.id ?? ++lastId, base, generation, scored: false };
      entries.set(element, entry);
      revision++;
      return entry;
    },
    keep(element, entry, warning) {
      if (entries.get(element) !== entry) return;
      entry.scored = true;
      setWarning(element, warning);
    },
    move(from, to) {
      const [entry, warning] = [entries.get(from), warnings.get(from)];
      if (entry && entries.delete(from)) entries.set(to, entry);
      if (warning && warnings.delete(from)) warnings.set(to, warning);
    },
    forget(element) {
      if (!entries.delete(element)) return;
      revision++;
      setWarning(element, undefined);
    },
    startOver: () => void generation++,
  };
}
