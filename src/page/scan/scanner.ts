import { BATCH_CHARACTERS, MOST_LINKS_IN_BATCH, MOST_LINKS_SCANNED } from '../../platform/batch';
import type { Tally } from '../../platform/requests';
import type { Frame } from '../frame';
import { isConnected, nameOf, shadowOf } from '../read/dom';
import type { Entry } from '../store/links';
import type { Batch } from '../store/scorer';
import { isPasswordField, isPlainlyInternal, LINK_NAMES, readLink } from '../read/link';
import { subtree, type Walk } from './walk';
import { followChanges } from './changes';

/** Well under a frame, with room for sending the batch and for a slow machine. */
const SLICE_MS = 4;
/** A page that is never idle still gets checked. */
const IDLE_TIMEOUT_MS = 200;
/** A stopped worker restarts on the next message, so a batch that it dropped is sent again. */
const ATTEMPTS = 3;

export interface Scanner extends Record<
  'scan' | 'scanOnce' | 'scanThoroughly' | 'checkForSilentChange',
  () => void
> {
  readonly scanState: () => Tally['state'];
}

export function createScanner(frame: Frame, onChange: () => void): Scanner {
  const { store, scorer, badge, isAlive } = frame;
  const changes = followChanges(frame, () => {
    onChange();
    wake();
  });
  const walks: Walk[] = [];
  let started = false;
  let running = false;
  /** Something may have changed since the last slice began. */
  let woken = false;
  let capped = false;
  let failed = false;
  /** The popup has asked for every link. */
  let listed = false;
  let passesOverInternal = false;
  let hasShadowTrees = false;

  function plan(): void {
    woken = false;
    const base = store.setBase(document.baseURI);
    // In a frame, or under a base that isn't the page's own, a plain path may lead anywhere.
    const isHome =
      window === window.top &&
      base.startsWith(`${location.origin}/`) &&
      (!base.includes('?') || document.URL.startsWith(base));
    if (passesOverInternal && !isHome) changes.walkAgain();
    passesOverInternal = isHome && !listed;
    changes.planWalks(walks, base);
  }

  function lookInside(element: Element, name: string): void {
    const root = shadowOf(element, name);
    if (root) {
      hasShadowTrees = true;
      changes.watch(root);
      walks.push(subtree(root));
    } else if (name.includes('-')) changes.watchDefinition(element, name);
    else if ((name === 'iframe' || name === 'frame') && !element.isConnected) badge.markStale();
  }

  function canPassOver(link: Element): boolean {
    // In a shadow tree a link can draw slotted text that isn't its own.
    return (
      passesOverInternal &&
      link instanceof HTMLAnchorElement &&
      isPlainlyInternal(link) &&
      (!hasShadowTrees || link.getRootNode() === document)
    );
  }

  /** Looks at one element, and gives its entry if it is a link that needs scoring. */
  function visit(element: Element): Entry | undefined {
    const name = nameOf(element);
    if (!LINK_NAMES.has(name)) return void lookInside(element, name);
    if (name === 'input' && isPasswordField(element) && element.form) walks.push([element.form].values());
    const isNew = !store.entries.has(element);
    if (isNew && canPassOver(element)) return undefined;
    const full = isNew && store.entries.size >= MOST_LINKS_SCANNED;
    const reading = isConnected(element) && !(full && capped) ? readLink(element, name) : null;
    capped ||= full && reading !== null;
    if (!reading || full) return void store.forget(element);
    if (isNew && element instanceof SVGAElement) changes.watch(element);
    const entry = store.record(element, reading);
    return entry.scored ? undefined : entry;
  }

  /** One element that can't be read never stops the scan, or reaches the page's console. */
  function visitSafely(element: Element): Entry | undefined {
    try {
      return visit(element);
    } catch {
      return undefined;
    }
  }

  function nextBatch(): Batch {
    const deadline = performance.now() + SLICE_MS;
    plan();
    const batch = new Map<Element, Entry>();
    let characters = 0;
    for (let count = 1, walk = walks.at(-1); walk; count++, walk = walks.at(-1)) {
      const next = walk.next();
      if (next.done) walks.pop();
      const step = next.done ? 'breath' : next.value;
      const entry = typeof step === 'string' ? undefined : visitSafely(step);
      if (entry) {
        batch.set(step as Element, entry);
        characters += entry.href.length + entry.text.length;
      }
      if (step === 'break' || batch.size >= MOST_LINKS_IN_BATCH || characters >= BATCH_CHARACTERS) break;
      if ((step === 'breath' || count % 16 === 0) && performance.now() > deadline) break;
    }
    return [...batch];
  }

  async function scoreUntilAnswered(batch: Batch): Promise<void> {
    let answered = batch.length === 0;
    for (let attempt = 0; !answered && attempt < ATTEMPTS; attempt++) answered = await scorer.score(batch);
    failed ||= !answered;
    badge.update();
  }

  async function run(): Promise<void> {
    running = true;
    let scoring: Promise<void> | undefined;
    const hasWork = (): boolean => walks.length > 0 || woken || changes.mustWalkAgain();
    do {
      await new Promise((resolve) => window.requestIdleCallback(resolve, { timeout: IDLE_TIMEOUT_MS }));
      if (!isAlive() || !scorer.conduct().active) break;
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
  function scan(): void {
    if (!started) changes.watch(document);
    started = true;
    failed = false;
    changes.walkAgain();
    wake();
  }

  function scanOnce(): void {
    if (!started) scan();
  }

  /** Also finds the links and shadow roots that a quick walk passes over, and roots that were attached late. */
  function scanThoroughly(): void {
    listed = true;
    failed = false;
    walks.unshift(subtree(document, true));
    scanOnce();
    wake();
  }

  function checkForSilentChange(): void {
    if (changes.mayHaveChangedSilently()) wake();
  }

  function scanState(): Tally['state'] {
    if (!scorer.conduct().active) return 'halted';
    if (running || !started) return 'scanning';
    if (failed) return 'failed';
    capped &&= store.entries.size >= MOST_LINKS_SCANNED;
    return capped ? 'capped' : 'done';
  }

  return { scan, scanOnce, scanThoroughly, checkForSilentChange, scanState };
}
