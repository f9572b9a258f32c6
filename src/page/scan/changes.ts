import { drawnParent, isConnected, nameOf } from '../read/dom';
import * as ledger from '../store/ledger';
import { subtree, type Walk } from './walk';
import { isAlive, signal } from '../connection';

/** Past this many changes, walking the document is cheaper than following each. */
const FLOOD = 2000;

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['href', 'action', 'formaction', 'type', 'form', 'method'],
};

let records: MutationRecord[] = [];
let flooded = false;
let removals = 0;
let walkedBase = '';
const listeners: (() => void)[] = [];
/** One element of each custom name that isn't defined yet. Its definition may attach shadow roots, which raises no mutation. */
const awaitingDefinition = new Map<string, WeakRef<Element>>();

const observer = new MutationObserver((latest) => {
  if (!isAlive() || !ledger.currentConduct().active) return;
  flooded ||= records.length + latest.length > FLOOD;
  if (flooded) records = [];
  else records.push(...latest);
  for (const listener of listeners) listener();
});
signal.addEventListener('abort', () => observer.disconnect());

export function onChange(listener: () => void): void {
  listeners.push(listener);
}

export function watch(root: Document | ShadowRoot | SVGAElement): void {
  // The attribute filter can't name `xlink:href`.
  observer.observe(root, root instanceof SVGAElement ? { attributes: true } : WATCHED);
}

export function watchDefinition(element: Element, name: string): void {
  if (!awaitingDefinition.has(name) && !element.matches(':defined'))
    awaitingDefinition.set(name, new WeakRef(element));
}

export function walkAgain(): void {
  flooded = true;
}

export function mustWalkAgain(): boolean {
  return flooded;
}

/** `pushState`, and the definition of a custom element, change links without a mutation. */
export function mayHaveChangedSilently(): boolean {
  return awaitingDefinition.size > 0 || ledger.syncBase() !== walkedBase;
}

/** The links whose text or target a change may have touched, and the elements that came or went. */
function* changed(records: readonly MutationRecord[]): Walk {
  const seen = new Set<Node>();
  for (const { target, addedNodes, removedNodes, type } of records) {
    // A step for each record, even one that touches no link, lets the slice end in time.
    yield type === 'attributes' && target instanceof Element ? target : 'breath';
    for (let node: Node | null = target; node && !seen.has(node); node = drawnParent(node)) {
      seen.add(node);
      if (node instanceof Element && (nameOf(node) === 'a' || ledger.entries.has(node))) yield node;
    }
    for (const node of addedNodes) if (node instanceof Element) yield* subtree(node);
    for (const node of removedNodes) {
      removals++;
      if (node instanceof Element && !isConnected(node)) yield* subtree(node);
    }
  }
}

function* known(test: (element: Element, entry: ledger.Entry) => boolean): Walk {
  for (const [element, entry] of ledger.entries) if (test(element, entry)) yield element;
}

/** Turns what happened since the last call into walks. The last walk in the list is taken first. */
export function planWalks(walks: Walk[], base: string): void {
  if (base !== walkedBase && ledger.entries.size > 0) walks.push(known((_, entry) => ledger.hasMoved(entry)));
  walkedBase = base;
  for (const [name, sample] of awaitingDefinition) {
    if (sample.deref()?.matches(':defined') === false) continue;
    awaitingDefinition.delete(name);
    flooded = true;
  }
  // A link that is taken out of a subtree after that was removed raises no mutation, so now and then all are checked.
  if (removals > ledger.entries.size / 4 + 50 || (flooded && walks.length === 0)) {
    removals = 0;
    walks.unshift(known((element) => !isConnected(element)));
    if (flooded) {
      walks.unshift(subtree(document));
      if (ledger.entries.size > 0) ledger.markBadgeStale();
    }
    flooded = false;
  }
  if (records.length > 0) walks.push(changed(records));
  records = [];
}
