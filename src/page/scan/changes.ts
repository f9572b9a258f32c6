import type { Frame } from '../frame';
import { drawnParent, isConnected, nameOf } from '../read/dom';
import type { LinkStore } from '../store/links';
import { subtree, type Walk } from './walk';

/**
 * Past this many changed nodes, walking the whole document is cheaper than following each, and retains no removed
 * nodes.
 */
const FLOOD = 2000;

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['href', 'action', 'formaction', 'type', 'form', 'method', 'formmethod'],
};

/** The changes to a page that have not been looked at yet. */
export interface Changes {
  readonly watch: (root: Document | ShadowRoot) => void;
  /** Watches all attributes of an SVG link, since `attributeFilter` can't name `xlink:href`. */
  readonly watchAttributes: (link: Element) => void;
  /** For a link that is hidden, since its text can be read only once it is laid out, and showing it may raise no mutation. */
  readonly watchUntilShown: (link: Element) => void;
  /** A walk over what has changed since the last one, or null if nothing has. */
  readonly take: () => Walk | null;
  /**
   * Whether changes were dropped since the last call because there were too many. The whole document must then be
   * walked.
   */
  readonly haveFlooded: () => boolean;
}

/** The links whose text or target a change may have touched, and the elements that came or went. */
function* changed(records: readonly MutationRecord[], { entries }: LinkStore): Walk {
  const seen = new Set<Node>();
  let walked: Element | null = null;
  for (const { target, addedNodes, removedNodes, type } of records) {
    // Yield for every record, even one that touches no link, so that the time slice can end on schedule.
    yield type === 'attributes' && target instanceof Element ? target : 'may-pause';
    for (let node: Node | null = target; node && !seen.has(node); node = drawnParent(node)) {
      seen.add(node);
      if (node instanceof Element && (nameOf(node) === 'a' || entries.has(node))) yield node;
    }
    for (const node of addedNodes) {
      // A tree built from the top down has a record for each element. Skip those inside the subtree that was just
      // walked.
      if (!(node instanceof Element) || (walked && Node.prototype.contains.call(walked, node))) continue;
      yield* subtree((walked = node));
    }
    for (const node of removedNodes) if (node instanceof Element && !isConnected(node)) yield* subtree(node);
  }
}

export function* removed({ entries }: LinkStore): Walk {
  for (const element of entries.keys()) yield isConnected(element) ? 'may-pause' : element;
}

export function followChanges({ store, signal }: Frame, onChange: () => void): Changes {
  let isFlooded = false;
  let records: MutationRecord[] = [];
  let nodes = 0;
  let removals = 0;

  const observer = new MutationObserver((latest) => {
    for (const record of latest) {
      const gone = record.removedNodes.length;
      nodes += 1 + record.addedNodes.length + gone;
      removals += gone;
      if (nodes > FLOOD) break;
      records.push(record);
    }
    if (nodes > FLOOD) {
      [records, nodes, removals] = [[], 0, 0];
      isFlooded = true;
    }
    onChange();
  });
  signal.addEventListener('abort', () => observer.disconnect());
  let hidden: IntersectionObserver | undefined;
  const shown: Element[] = [];

  function takeShown(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      hidden?.unobserve(target);
      shown.push(target);
    }
    if (shown.length > 0) onChange();
  }

  return {
    watch: (root) => observer.observe(root, WATCHED),
    watchAttributes: (link) => observer.observe(link, { attributes: true }),
    watchUntilShown: (link) => (hidden ??= new IntersectionObserver(takeShown)).observe(link),
    haveFlooded() {
      const were = isFlooded;
      isFlooded = false;
      return were;
    },
    take() {
      // Taking a link out of an already removed subtree raises no mutation, so now and then check that every link is
      // still there.
      if (removals > store.entries.size / 4 + 50) {
        removals = 0;
        return removed(store);
      }
      if (shown.length > 0) return shown.splice(0).values();
      if (records.length === 0) return null;
      const walk = changed(records, store);
      [records, nodes] = [[], 0];
      return walk;
    },
  };
}
