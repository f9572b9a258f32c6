import type { Frame } from '../frame';
import { drawnParent, isConnected, nameOf } from '../read/dom';
import type { Entry } from '../store/links';
import { subtree, type Walk } from './walk';

/** Past this many changes, walking the document is cheaper than following each. */
const FLOOD = 2000;

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['href', 'action', 'formaction', 'type', 'form', 'method'],
};

export interface Changes {
  readonly watch: (root: Document | ShadowRoot | SVGAElement) => void;
  readonly watchDefinition: (element: Element, name: string) => void;
  readonly walkAgain: () => void;
  readonly mustWalkAgain: () => boolean;
  readonly mayHaveChangedSilently: () => boolean;
  readonly planWalks: (walks: Walk[], base: string) => void;
}

export function followChanges(
  { store, scorer, badge, isAlive, signal }: Frame,
  onChange: () => void,
): Changes {
  let records: MutationRecord[] = [];
  let flooded = false;
  let removals = 0;
  let walkedBase = '';
  /** One element of each custom name that isn't defined yet. Its definition may attach shadow roots, which raises no mutation. */
  const awaitingDefinition = new Map<string, WeakRef<Element>>();

  const observer = new MutationObserver((latest) => {
    if (!isAlive() || !scorer.conduct().active) return;
    flooded ||= records.length + latest.length > FLOOD;
    if (flooded) records = [];
    else records.push(...latest);
    onChange();
  });
  signal.addEventListener('abort', () => observer.disconnect());

  function watch(root: Document | ShadowRoot | SVGAElement): void {
    // The attribute filter can't name `xlink:href`.
    observer.observe(root, root instanceof SVGAElement ? { attributes: true } : WATCHED);
  }

  function watchDefinition(element: Element, name: string): void {
    if (!awaitingDefinition.has(name) && !element.matches(':defined'))
      awaitingDefinition.set(name, new WeakRef(element));
  }

  function walkAgain(): void {
    flooded = true;
  }

  function mustWalkAgain(): boolean {
    return flooded;
  }

  /** `pushState`, and the definition of a custom element, change links without a mutation. */
  function mayHaveChangedSilently(): boolean {
    return awaitingDefinition.size > 0 || store.setBase(document.baseURI) !== walkedBase;
  }

  /** The links whose text or target a change may have touched, and the elements that came or went. */
  function* changed(records: readonly MutationRecord[]): Walk {
    const seen = new Set<Node>();
    for (const { target, addedNodes, removedNodes, type } of records) {
      // A step for each record, even one that touches no link, lets the slice end in time.
      yield type === 'attributes' && target instanceof Element ? target : 'breath';
      for (let node: Node | null = target; node && !seen.has(node); node = drawnParent(node)) {
        seen.add(node);
        if (node instanceof Element && (nameOf(node) === 'a' || store.entries.has(node))) yield node;
      }
      for (const node of addedNodes) if (node instanceof Element) yield* subtree(node);
      for (const node of removedNodes) {
        removals++;
        if (node instanceof Element && !isConnected(node)) yield* subtree(node);
      }
    }
  }

  function* known(test: (element: Element, entry: Entry) => boolean): Walk {
    for (const [element, entry] of store.entries) if (test(element, entry)) yield element;
  }

  /** Turns what happened since the last call into walks. The last walk in the list is taken first. */
  function planWalks(walks: Walk[], base: string): void {
    if (base !== walkedBase && store.entries.size > 0) walks.push(known((_, entry) => store.hasMoved(entry)));
    walkedBase = base;
    for (const [name, sample] of awaitingDefinition) {
      if (sample.deref()?.matches(':defined') === false) continue;
      awaitingDefinition.delete(name);
      flooded = true;
    }
    // A link that is taken out of a subtree after that was removed raises no mutation, so now and then all are checked.
    if (removals > store.entries.size / 4 + 50 || (flooded && walks.length === 0)) {
      removals = 0;
      walks.unshift(known((element) => !isConnected(element)));
      if (flooded) {
        walks.unshift(subtree(document));
        if (store.entries.size > 0) badge.markStale();
      }
      flooded = false;
    }
    if (records.length > 0) walks.push(changed(records));
    records = [];
  }

  return { watch, watchDefinition, walkAgain, mustWalkAgain, mayHaveChangedSilently, planWalks };
}
