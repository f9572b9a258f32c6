import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH, MOST_LINKS_SCANNED } from '../platform/messages';
import type { Tally } from '../platform/requests';
import { descendants, drawnParent, isConnected, nameOf, shadowOf } from './dom';
import * as ledger from './ledger';
import { isPasswordField, LINK_NAMES, readLink } from './links';
import { isAlive, signal } from './worker-line';

/** Well under a frame, with room for sending the batch and for a slow machine. */
const SLICE_MS = 5;
/** A page that is never idle still gets checked. */
const IDLE_TIMEOUT_MS = 200;
/** Past this many changes, walking the document is cheaper than following each. */
const FLOOD = 2000;
/** A stopped worker restarts on the next message, so a batch that it dropped is sent again. */
const ATTEMPTS = 3;

const WATCHED: MutationObserverInit = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['href', 'action', 'formaction', 'type', 'form', 'method'],
};

/** Elements still to be looked at. The last walk is taken first. */
const walks: Iterator<Element | null, unknown>[] = [];
let changes: MutationRecord[] = [];
let flooded = false;
let removals = 0;
let running = false;
let started = false;
let capped = false;
let failed = false;
/** Something may have changed since the last slice began. */
let woken = false;
let scannedBase = '';
let afterChange = (): void => undefined;
/** One element of each custom name that isn't defined yet. Its definition may attach shadow roots, which raises no mutation. */
const awaitingDefinition = new Map<string, WeakRef<Element>>();

const observer = new MutationObserver((records) => {
  if (!isAlive() || !ledger.currentConduct().active) return;
  flooded ||= changes.length + records.length > FLOOD;
  if (flooded) changes = [];
  else changes.push(...records);
  afterChange();
  wake();
});
signal.addEventListener('abort', () => observer.disconnect());

function* subtree(root: Element | ShadowRoot | Document): Generator<Element> {
  if (root instanceof Element) yield root;
  // A snapshot, since a live walk loses its place when the page moves a node between two slices.
  const elements = descendants(root);
  for (let index = 0, { length } = elements; index < length; index++) yield elements[index] as Element;
}

/** The links whose text or target a change may have touched, and the elements that came or went. */
function* changed(records: readonly MutationRecord[]): Generator<Element | null> {
  const seen = new Set<Node>();
  for (const { target, addedNodes, removedNodes, type } of records) {
    // A step for each record, even one that touches no link, lets the slice end in time.
    yield type === 'attributes' && target instanceof Element ? target : null;
    for (let node: Node | null = target; node && !seen.has(node); node = drawnParent(node)) {
      seen.add(node);
      if (node instanceof Element && ledger.entries.has(node)) yield node;
    }
    for (const node of addedNodes) if (node instanceof Element) yield* subtree(node);
    for (const node of removedNodes) {
      removals++;
      if (node instanceof Element && !isConnected(node)) yield* subtree(node);
    }
  }
}

function* known(test: (element: Element, entry: ledger.Entry) => boolean): Generator<Element> {
  for (const [element, entry] of ledger.entries) if (test(element, entry)) yield element;
}

/** Turns what happened since the last slice into walks. */
function plan(): void {
  woken = false;
  if (ledger.syncBase() !== scannedBase) walks.push(known((_, entry) => ledger.hasMoved(entry)));
  scannedBase = ledger.syncBase();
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
  if (changes.length > 0) walks.push(changed(changes));
  changes = [];
}

/** Looks at one element, and gives its entry if it is a link that needs scoring. */
function visit(element: Element): ledger.Entry | null {
  const name = nameOf(element);
  if (!LINK_NAMES.has(name)) {
    const root = shadowOf(element, name);
    if (root) {
      observer.observe(root, WATCHED);
      walks.push(subtree(root));
    } else if (name.includes('-') && !awaitingDefinition.has(name) && !element.matches(':defined')) {
      awaitingDefinition.set(name, new WeakRef(element));
    } else if ((name === 'iframe' || name === 'frame') && !element.isConnected) ledger.markBadgeStale();
    return null;
  }
  if (name === 'input' && isPasswordField(element) && element.form) walks.push([element.form].values());
  const isNew = !ledger.entries.has(element);
  const full = isNew && ledger.entries.size >= MOST_LINKS_SCANNED;
  const reading = isConnected(element) && !(full && capped) ? readLink(element, name) : null;
  capped ||= full && reading !== null;
  if (!reading || full) {
    ledger.forget(element);
    return null;
  }
  // The attribute filter can't name `xlink:href`.
  if (isNew && element instanceof SVGAElement) observer.observe(element, { attributes: true });
  const entry = ledger.record(element, reading);
  return entry.scored ? null : entry;
}

/** One element that can't be read never stops the scan, or reaches the page's console. */
function visitSafely(element: Element): ledger.Entry | null {
  try {
    return visit(element);
  } catch {
    return null;
  }
}

function nextBatch(): ledger.Batch {
  const deadline = performance.now() + SLICE_MS;
  plan();
  const batch = new Map<Element, ledger.Entry>();
  let characters = 0;
  for (let step = 1, walk = walks.at(-1); walk; step++, walk = walks.at(-1)) {
    const next = walk.next();
    if (next.done) walks.pop();
    const element = next.done ? null : next.value;
    const entry = element && visitSafely(element);
    if (element && entry) {
      batch.set(element, entry);
      characters += entry.href.length + entry.text.length;
    }
    if (batch.size >= MOST_LINKS_IN_BATCH || characters >= BATCH_CHARACTERS) break;
    if (step % 16 === 0 && performance.now() > deadline) break;
  }
  return [...batch];
}

async function scoreUntilAnswered(batch: ledger.Batch): Promise<void> {
  let answered = batch.length === 0;
  for (let attempt = 0; !answered && attempt < ATTEMPTS; attempt++) answered = await ledger.score(batch);
  failed ||= !answered;
  ledger.updateBadge();
}

async function run(): Promise<void> {
  running = true;
  let scoring: Promise<void> | undefined;
  const hasWork = (): boolean => walks.length > 0 || woken || flooded;
  do {
    await new Promise((resolve) => window.requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }));
    if (!isAlive() || !ledger.currentConduct().active) break;
    // The next batch is read while the worker scores this one, but no more than that waits on it.
    const previous = scoring;
    scoring = scoreUntilAnswered(nextBatch());
    await (hasWork() ? previous : Promise.all([previous, scoring]));
  } while (hasWork());
  walks.length = 0;
  running = false;
}

/** Looks for work when the page is next idle. Until something calls this again, nothing runs. */
function wake(): void {
  woken = true;
  if (started && !running) void run();
}

/** Walks the whole document, and follows its changes from then on. */
export function scan(): void {
  if (!started) observer.observe(document, WATCHED);
  started = flooded = true;
  failed = false;
  wake();
}

export function scanOnce(): void {
  if (!started) scan();
}

/** `pushState`, and the definition of a custom element, change links without a mutation. */
export function checkForSilentChange(): void {
  if (awaitingDefinition.size > 0 || ledger.syncBase() !== scannedBase) wake();
}

export function onChange(listener: () => void): void {
  afterChange = listener;
}

export function scanState(): Tally['state'] {
  if (!ledger.currentConduct().active) return 'halted';
  if (running || !started) return 'scanning';
  if (failed) return 'failed';
  capped &&= ledger.entries.size >= MOST_LINKS_SCANNED;
  return capped ? 'capped' : 'done';
}
